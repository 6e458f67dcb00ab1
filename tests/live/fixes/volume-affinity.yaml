# VolumeElsewhere: the selector and the volume point at different nodes.
{kind: Node, metadata: {name: a, labels: {topology.kubernetes.io/zone: a}}}
---
{kind: Node, metadata: {name: b, labels: {topology.kubernetes.io/zone: b}}}
---
kind: PersistentVolume
metadata: {name: disk}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.example.com, volumeHandle: disk}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]}]}}
---
kind: PersistentVolumeClaim
metadata: {name: data, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {volumeName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
kind: StatefulSet
metadata: {name: subject}
spec: {template: {spec: {nodeSelector: {topology.kubernetes.io/zone: a}, volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]}}}
