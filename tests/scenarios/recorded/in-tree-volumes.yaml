# In-tree disks, inline and behind claims, on nodes with and without CSI migration.
apiVersion: v1
kind: Node
metadata: {name: migrated, labels: {kubernetes.io/hostname: migrated, topology.kubernetes.io/zone: a, topology.ebs.csi.aws.com/zone: a}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Node
metadata: {name: roomy, labels: {kubernetes.io/hostname: roomy, topology.kubernetes.io/zone: b, topology.ebs.csi.aws.com/zone: b}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Node
metadata: {name: unmarked, labels: {kubernetes.io/hostname: unmarked, topology.kubernetes.io/zone: a}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Node
metadata: {name: legacy, labels: {kubernetes.io/hostname: legacy, topology.kubernetes.io/zone: a}}
status: {allocatable: {cpu: "4", memory: 8Gi, attachable-volumes-aws-ebs: "1", pods: "20"}}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: migrated
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: "kubernetes.io/aws-ebs,kubernetes.io/gce-pd"}
spec:
  drivers:
  - {name: ebs.csi.aws.com, nodeID: migrated, allocatable: {count: 2}}
  - {name: pd.csi.storage.gke.io, nodeID: migrated, allocatable: {count: 2}}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: roomy
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: "kubernetes.io/aws-ebs,kubernetes.io/gce-pd"}
spec:
  drivers:
  - {name: ebs.csi.aws.com, nodeID: roomy, allocatable: {count: 9}}
  - {name: pd.csi.storage.gke.io, nodeID: roomy, allocatable: {count: 9}}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: unmarked
spec:
  drivers:
  - {name: ebs.csi.aws.com, nodeID: unmarked, allocatable: {count: 1}}
  - {name: pd.csi.storage.gke.io, nodeID: unmarked, allocatable: {count: 1}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: gp2}
provisioner: kubernetes.io/aws-ebs
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: held, labels: {}}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: default, name: held}
  awsElasticBlockStore: {volumeID: vol-held}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: held, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: held, storageClassName: ""}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: free, labels: {}}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: default, name: free}
  awsElasticBlockStore: {volumeID: vol-free}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: free, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: free, storageClassName: ""}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: zoned, labels: {topology.kubernetes.io/zone: a}}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: default, name: zoned}
  awsElasticBlockStore: {volumeID: vol-zoned}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: zoned, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: zoned, storageClassName: ""}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: by-csi, labels: {}}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  claimRef: {namespace: default, name: by-csi}
  csi: {driver: ebs.csi.aws.com, volumeHandle: vol-held}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: by-csi, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: by-csi, storageClassName: ""}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: unbound}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: gp2}
---
apiVersion: v1
kind: Pod
metadata: {name: holder-1}
spec:
  nodeName: migrated
  volumes: [{name: v0, awsElasticBlockStore: {volumeID: vol-1}}, {name: v1, persistentVolumeClaim: {claimName: held}}, {name: v2, gcePersistentDisk: {pdName: shared, readOnly: true}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: holder-2}
spec:
  nodeName: unmarked
  volumes: [{name: v0, awsElasticBlockStore: {volumeID: vol-2}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: holder-3}
spec:
  nodeName: legacy
  volumes: [{name: v0, awsElasticBlockStore: {volumeID: vol-3}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: holder-4}
spec:
  nodeName: roomy
  volumes: [{name: v0, gcePersistentDisk: {pdName: written, readOnly: false}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: new-inline}
spec:
  volumes: [{name: v0, awsElasticBlockStore: {volumeID: vol-9}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: same-inline}
spec:
  volumes: [{name: v0, awsElasticBlockStore: {volumeID: vol-1}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: new-claim}
spec:
  volumes: [{name: v0, persistentVolumeClaim: {claimName: free}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: same-claim}
spec:
  volumes: [{name: v0, persistentVolumeClaim: {claimName: held}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: same-disk-by-csi}
spec:
  volumes: [{name: v0, persistentVolumeClaim: {claimName: by-csi}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: zoned}
spec:
  volumes: [{name: v0, persistentVolumeClaim: {claimName: zoned}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: to-provision}
spec:
  volumes: [{name: v0, persistentVolumeClaim: {claimName: unbound}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: reads-shared}
spec:
  volumes: [{name: v0, gcePersistentDisk: {pdName: shared, readOnly: true}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: writes-shared}
spec:
  volumes: [{name: v0, gcePersistentDisk: {pdName: shared, readOnly: false}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: reads-written}
spec:
  volumes: [{name: v0, gcePersistentDisk: {pdName: written, readOnly: true}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: two-more}
spec:
  volumes: [{name: v0, gcePersistentDisk: {pdName: x, readOnly: false}}, {name: v1, gcePersistentDisk: {pdName: y, readOnly: false}}]
  containers: [{name: app, image: app}]
