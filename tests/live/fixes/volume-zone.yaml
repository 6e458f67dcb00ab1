# VolumeElsewhere: the volume is labelled with a zone whose node lacks the pod's label.
{kind: Node, metadata: {name: a, labels: {topology.kubernetes.io/zone: a, team: shop}}}
---
{kind: Node, metadata: {name: b, labels: {topology.kubernetes.io/zone: b}}}
---
kind: PersistentVolume
metadata: {name: disk, labels: {topology.kubernetes.io/zone: b}}
spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /data}}
---
kind: PersistentVolumeClaim
metadata: {name: data, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {volumeName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
kind: Deployment
metadata: {name: subject}
spec: {template: {spec: {nodeSelector: {team: shop}, volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]}}}
