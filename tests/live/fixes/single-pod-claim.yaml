# VolumeInUse: another workload has the ReadWriteOncePod claim.
{kind: Node, metadata: {name: a}}
---
kind: PersistentVolume
metadata: {name: disk}
spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOncePod], csi: {driver: disk.example.com, volumeHandle: disk}}
---
kind: PersistentVolumeClaim
metadata: {name: data, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {volumeName: disk, accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}}
---
{kind: Deployment, metadata: {name: old}, spec: {template: {spec: {volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]}}}}
---
{kind: Deployment, metadata: {name: subject}, spec: {template: {spec: {volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]}}}}
