# Taints and affinity
# A toleration lets a pod in, but only affinity draws it there.
apiVersion: v1
kind: Node
metadata:
  name: general-1
  labels: {kubernetes.io/hostname: general-1, topology.kubernetes.io/zone: zone-a, pool: general}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: payments-1
  labels: {kubernetes.io/hostname: payments-1, topology.kubernetes.io/zone: zone-a, pool: payments}
spec:
  taints: [{key: dedicated, value: payments, effect: NoSchedule}]
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: spot-1
  labels: {kubernetes.io/hostname: spot-1, topology.kubernetes.io/zone: zone-b, pool: spot}
spec:
  taints: [{key: spot, effect: PreferNoSchedule}]
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Pod
metadata: {namespace: default, name: plain, labels: {app: plain}}
spec:
  containers: [{name: plain, image: plain, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
---
apiVersion: v1
kind: Pod
metadata: {namespace: default, name: tolerates, labels: {app: payments}}
spec:
  tolerations: [{key: dedicated, value: payments, effect: NoSchedule}]
  containers: [{name: payments, image: payments, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
---
apiVersion: v1
kind: Pod
metadata: {namespace: default, name: selects, labels: {app: payments}}
spec:
  nodeSelector: {pool: payments}
  containers: [{name: payments, image: payments, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
---
apiVersion: v1
kind: Pod
metadata: {namespace: default, name: tolerates-and-selects, labels: {app: payments}}
spec:
  nodeSelector: {pool: payments}
  tolerations: [{key: dedicated, value: payments, effect: NoSchedule}]
  containers: [{name: payments, image: payments, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
