# AttachLimit: a leftover attachment has the only slot.
{kind: Node, metadata: {name: a}}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: a}
spec: {drivers: [{name: disk.example.com, nodeID: a, allocatable: {count: 1}}]}
---
kind: PersistentVolume
metadata: {name: old}
spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: old}}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: leftover}
spec: {attacher: disk.example.com, nodeName: a, source: {persistentVolumeName: old}}
---
kind: PersistentVolume
metadata: {name: disk}
spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: disk}}
---
kind: PersistentVolumeClaim
metadata: {name: data, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {volumeName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
{kind: Deployment, metadata: {name: subject}, spec: {template: {spec: {volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]}}}}
