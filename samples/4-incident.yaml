# After a node group was replaced
# Three workloads are short of pods, each for another reason.
apiVersion: v1
kind: ConfigMap
metadata: {name: schedscope-snapshot}
data:
  formatVersion: "1"
  kubeVersion: "1.34"
  moment: "2026-03-02T09:00:00Z"
  collectedKinds: "Namespace\nPriorityClass\nLimitRange\nResourceQuota\nNode\nService\nPodDisruptionBudget\nPod\nReplicaSet\nDeployment"
---
apiVersion: v1
kind: Node
metadata:
  name: general-a
  labels: {kubernetes.io/hostname: general-a, topology.kubernetes.io/zone: zone-a, nodegroup: general}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: general-b
  labels: {kubernetes.io/hostname: general-b, topology.kubernetes.io/zone: zone-b, nodegroup: general}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: data-a
  labels: {kubernetes.io/hostname: data-a, topology.kubernetes.io/zone: zone-a, nodegroup: data}
spec:
  taints: [{key: dedicated, value: data, effect: NoSchedule}]
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: data-b
  labels: {kubernetes.io/hostname: data-b, topology.kubernetes.io/zone: zone-b, nodegroup: data}
spec:
  taints: [{key: dedicated, value: data, effect: NoSchedule}]
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: ResourceQuota
metadata: {namespace: team-a, name: compute, creationTimestamp: "2026-03-01T09:00:00Z"}
spec:
  hard: {requests.cpu: 2}
status:
  hard: {requests.cpu: 2}
  used: {requests.cpu: 2}
---
apiVersion: apps/v1
kind: Deployment
metadata: {namespace: shop, name: search, creationTimestamp: "2026-03-02T08:48:00Z"}
spec:
  replicas: 3
  selector: {matchLabels: {app: search}}
  template:
    metadata: {labels: {app: search}}
    spec:
      nodeSelector: {nodegroup: general-v2}
      containers: [{name: search, image: search, resources: {requests: {cpu: 1, memory: 2Gi}}}]
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: search-7d9c6b5f48-4xk2p
  creationTimestamp: "2026-03-02T08:48:00Z"
  labels: {app: search, pod-template-hash: 7d9c6b5f48}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: search-7d9c6b5f48, controller: true}]
spec:
  nodeSelector: {nodegroup: general-v2}
  containers: [{name: search, image: search, resources: {requests: {cpu: 1, memory: 2Gi}}}]
status: {phase: Pending}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: search-7d9c6b5f48-8bqzt
  creationTimestamp: "2026-03-02T08:48:00Z"
  labels: {app: search, pod-template-hash: 7d9c6b5f48}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: search-7d9c6b5f48, controller: true}]
spec:
  nodeSelector: {nodegroup: general-v2}
  containers: [{name: search, image: search, resources: {requests: {cpu: 1, memory: 2Gi}}}]
status: {phase: Pending}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: search-7d9c6b5f48-m7wdn
  creationTimestamp: "2026-03-02T08:48:00Z"
  labels: {app: search, pod-template-hash: 7d9c6b5f48}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: search-7d9c6b5f48, controller: true}]
spec:
  nodeSelector: {nodegroup: general-v2}
  containers: [{name: search, image: search, resources: {requests: {cpu: 1, memory: 2Gi}}}]
status: {phase: Pending}
---
apiVersion: apps/v1
kind: Deployment
metadata: {namespace: data, name: connect, creationTimestamp: "2026-03-02T08:48:00Z"}
spec:
  replicas: 2
  selector: {matchLabels: {app: connect}}
  template:
    metadata: {labels: {app: connect}}
    spec:
      nodeSelector: {nodegroup: data}
      containers: [{name: connect, image: connect, resources: {requests: {cpu: 1, memory: 2Gi}}}]
---
apiVersion: v1
kind: Pod
metadata:
  namespace: data
  name: connect-5f6b8d7c94-c2vhl
  creationTimestamp: "2026-03-02T08:48:00Z"
  labels: {app: connect, pod-template-hash: 5f6b8d7c94}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: connect-5f6b8d7c94, controller: true}]
spec:
  nodeSelector: {nodegroup: data}
  containers: [{name: connect, image: connect, resources: {requests: {cpu: 1, memory: 2Gi}}}]
status: {phase: Pending}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: data
  name: connect-5f6b8d7c94-t9grs
  creationTimestamp: "2026-03-02T08:48:00Z"
  labels: {app: connect, pod-template-hash: 5f6b8d7c94}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: connect-5f6b8d7c94, controller: true}]
spec:
  nodeSelector: {nodegroup: data}
  containers: [{name: connect, image: connect, resources: {requests: {cpu: 1, memory: 2Gi}}}]
status: {phase: Pending}
---
apiVersion: apps/v1
kind: Deployment
metadata: {namespace: team-a, name: worker, creationTimestamp: "2026-03-02T08:00:00Z"}
spec:
  replicas: 3
  selector: {matchLabels: {app: worker}}
  template:
    metadata: {labels: {app: worker}}
    spec:
      nodeSelector: {nodegroup: general}
      containers: [{name: worker, image: worker, resources: {requests: {cpu: 1, memory: 2Gi}}}]
status:
  conditions:
  - type: ReplicaFailure
    status: "True"
    reason: FailedCreate
    lastTransitionTime: "2026-03-02T08:00:00Z"
    message: >-
      pods "worker-6c4d9f8b57-r8klm" is forbidden: exceeded quota: compute, requested: requests.cpu=1,
      used: requests.cpu=2, limited: requests.cpu=2
---
apiVersion: v1
kind: Pod
metadata:
  namespace: team-a
  name: worker-6c4d9f8b57-j5nfx
  creationTimestamp: "2026-03-02T08:00:00Z"
  labels: {app: worker, pod-template-hash: 6c4d9f8b57}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: worker-6c4d9f8b57, controller: true}]
spec:
  nodeName: general-a
  nodeSelector: {nodegroup: general}
  containers: [{name: worker, image: worker, resources: {requests: {cpu: 1, memory: 2Gi}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: team-a
  name: worker-6c4d9f8b57-w6pzb
  creationTimestamp: "2026-03-02T08:00:00Z"
  labels: {app: worker, pod-template-hash: 6c4d9f8b57}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: worker-6c4d9f8b57, controller: true}]
spec:
  nodeName: general-b
  nodeSelector: {nodegroup: general}
  containers: [{name: worker, image: worker, resources: {requests: {cpu: 1, memory: 2Gi}}}]
status: {phase: Running}
