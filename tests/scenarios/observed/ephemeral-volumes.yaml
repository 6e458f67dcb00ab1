# Generic ephemeral volumes count toward attach limits, and need a claim that the pod owns.
apiVersion: v1
kind: Node
metadata: {name: a, labels: {kubernetes.io/hostname: a, disk: small}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Node
metadata: {name: b, labels: {kubernetes.io/hostname: b, disk: large}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: a
spec:
  drivers:
  - {name: disk.example.com, nodeID: a, allocatable: {count: 1}}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: b
spec:
  drivers:
  - {name: disk.example.com, nodeID: b, allocatable: {count: 2}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: squatted-v0}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: fast}
---
apiVersion: v1
kind: Pod
metadata: {name: holder}
spec:
  nodeName: a
  volumes: [{name: v0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], storageClassName: fast, resources: {requests: {storage: 1Gi}}}}}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: one-more}
spec:
  nodeSelector: {disk: small}
  volumes: [{name: v0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], storageClassName: fast, resources: {requests: {storage: 1Gi}}}}}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: three}
spec:
  volumes: [{name: v0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], storageClassName: fast, resources: {requests: {storage: 1Gi}}}}}}, {name: v1, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], storageClassName: fast, resources: {requests: {storage: 1Gi}}}}}}, {name: v2, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], storageClassName: fast, resources: {requests: {storage: 1Gi}}}}}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: local}
spec:
  volumes: [{name: v0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], storageClassName: local, resources: {requests: {storage: 1Gi}}}}}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: no-class}
spec:
  volumes: [{name: v0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], storageClassName: missing, resources: {requests: {storage: 1Gi}}}}}}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: squatted}
spec:
  volumes: [{name: v0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], storageClassName: fast, resources: {requests: {storage: 1Gi}}}}}}]
  containers: [{name: app, image: app}]
