# Topology spread
# With 2, 2 and 1 pods and maxSkew 1, only the third zone may take the next.
apiVersion: v1
kind: ConfigMap
metadata: {name: schedscope-snapshot}
data:
  formatVersion: "1"
  kubeVersion: "1.34"
  moment: "2026-03-02T09:00:00Z"
  collectedKinds: "Namespace\nPriorityClass\nLimitRange\nResourceQuota\nNode\nService\nPodDisruptionBudget\nPod\nReplicaSet"
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {kubernetes.io/hostname: node-a, topology.kubernetes.io/zone: zone-a}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels: {kubernetes.io/hostname: node-b, topology.kubernetes.io/zone: zone-b}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: node-c
  labels: {kubernetes.io/hostname: node-c, topology.kubernetes.io/zone: zone-c}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Pod
metadata: {namespace: default, name: web-1, labels: {app: web}, creationTimestamp: "2026-03-02T08:00:00Z"}
spec:
  nodeName: node-a
  containers: [{name: web, image: web, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {namespace: default, name: web-2, labels: {app: web}, creationTimestamp: "2026-03-02T08:00:00Z"}
spec:
  nodeName: node-a
  containers: [{name: web, image: web, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {namespace: default, name: web-3, labels: {app: web}, creationTimestamp: "2026-03-02T08:00:00Z"}
spec:
  nodeName: node-b
  containers: [{name: web, image: web, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {namespace: default, name: web-4, labels: {app: web}, creationTimestamp: "2026-03-02T08:00:00Z"}
spec:
  nodeName: node-b
  containers: [{name: web, image: web, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {namespace: default, name: web-5, labels: {app: web}, creationTimestamp: "2026-03-02T08:00:00Z"}
spec:
  nodeName: node-c
  containers: [{name: web, image: web, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {namespace: default, name: web-spread, labels: {app: web}}
spec:
  topologySpreadConstraints:
  - topologyKey: topology.kubernetes.io/zone
    maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
    labelSelector: {matchLabels: {app: web}}
  containers: [{name: web, image: web, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
---
apiVersion: v1
kind: Pod
metadata: {namespace: default, name: web-four-zones, labels: {app: web}}
spec:
  topologySpreadConstraints:
  - topologyKey: topology.kubernetes.io/zone
    maxSkew: 1
    minDomains: 4
    whenUnsatisfiable: DoNotSchedule
    labelSelector: {matchLabels: {app: web}}
  containers: [{name: web, image: web, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
---
apiVersion: v1
kind: Pod
metadata: {namespace: default, name: web-anti-affinity, labels: {app: web}}
spec:
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: web}}}
  containers: [{name: web, image: web, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
