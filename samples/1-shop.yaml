# A busy shop
# Six nodes and eight waiting pods, each with another story.
apiVersion: v1
kind: ConfigMap
metadata: {name: schedscope-snapshot}
data:
  formatVersion: "1"
  kubeVersion: "1.34"
  moment: "2026-03-02T09:00:00Z"
  collectedKinds: "Namespace\nPriorityClass\nLimitRange\nResourceQuota\nNode\nService\nPodDisruptionBudget\nPod\nReplicaSet"
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: critical}
value: 1000
---
apiVersion: v1
kind: Node
metadata:
  name: control-1
  labels: {kubernetes.io/hostname: control-1, topology.kubernetes.io/zone: zone-a, node-role.kubernetes.io/control-plane: ""}
spec:
  taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]
status:
  allocatable: {cpu: 2, memory: 4Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-b2
  labels: {kubernetes.io/hostname: gpu-b2, topology.kubernetes.io/zone: zone-b, pool: gpu}
spec:
  taints: [{key: dedicated, value: gpu, effect: NoSchedule}]
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110, nvidia.com/gpu: 2}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-a1
  labels: {kubernetes.io/hostname: worker-a1, topology.kubernetes.io/zone: zone-a, pool: general}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-a2
  labels: {kubernetes.io/hostname: worker-a2, topology.kubernetes.io/zone: zone-a, pool: general}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-b1
  labels: {kubernetes.io/hostname: worker-b1, topology.kubernetes.io/zone: zone-b, pool: general}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-c1
  labels: {kubernetes.io/hostname: worker-c1, topology.kubernetes.io/zone: zone-c, pool: general}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Pod
metadata: {namespace: shop, name: web-1, labels: {app: web}, creationTimestamp: "2026-03-02T08:00:00Z"}
spec:
  nodeName: worker-a1
  containers: [{name: web, image: web, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {namespace: shop, name: web-2, labels: {app: web}, creationTimestamp: "2026-03-02T08:00:00Z"}
spec:
  nodeName: worker-b1
  containers: [{name: web, image: web, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {namespace: shop, name: web-3, labels: {app: web}, creationTimestamp: "2026-03-02T08:00:00Z"}
spec:
  nodeName: worker-c1
  containers: [{name: web, image: web, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {namespace: shop, name: web-4, labels: {app: web}, creationTimestamp: "2026-03-02T08:00:00Z"}
spec:
  nodeName: worker-c1
  containers: [{name: web, image: web, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {namespace: data, name: db-0, labels: {app: db}, creationTimestamp: "2026-03-02T08:00:00Z"}
spec:
  nodeName: worker-a1
  priority: 500
  containers: [{name: db, image: db, resources: {requests: {cpu: 1, memory: 6Gi}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {namespace: data, name: db-1, labels: {app: db}, creationTimestamp: "2026-03-02T08:00:00Z"}
spec:
  nodeName: worker-b1
  priority: 500
  containers: [{name: db, image: db, resources: {requests: {cpu: 1, memory: 6Gi}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {namespace: data, name: db-2, labels: {app: db}, creationTimestamp: "2026-03-02T08:00:00Z"}
spec:
  nodeName: worker-c1
  priority: 500
  containers: [{name: db, image: db, resources: {requests: {cpu: 1, memory: 4Gi}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {namespace: data, name: indexer-1, labels: {app: indexer}, creationTimestamp: "2026-03-02T08:00:00Z"}
spec:
  nodeName: worker-a1
  containers: [{name: indexer, image: indexer, resources: {requests: {cpu: 1500m, memory: 2Gi}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {namespace: data, name: indexer-2, labels: {app: indexer}, creationTimestamp: "2026-03-02T08:00:00Z"}
spec:
  nodeName: worker-b1
  containers: [{name: indexer, image: indexer, resources: {requests: {cpu: 1500m, memory: 2Gi}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {namespace: data, name: indexer-3, labels: {app: indexer}, creationTimestamp: "2026-03-02T08:00:00Z"}
spec:
  nodeName: worker-c1
  containers: [{name: indexer, image: indexer, resources: {requests: {cpu: 1, memory: 1Gi}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {namespace: data, name: queue-0, labels: {app: queue}, creationTimestamp: "2026-03-02T08:00:00Z"}
spec:
  nodeName: worker-a2
  containers: [{name: queue, image: queue, resources: {requests: {cpu: 2600m, memory: 3Gi}}}]
status: {phase: Running}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {namespace: data, name: queue}
spec: {maxUnavailable: 0, selector: {matchLabels: {app: queue}}}
status: {disruptionsAllowed: 0}
---
apiVersion: v1
kind: Pod
metadata: {namespace: shop, name: checkout, labels: {app: checkout}}
spec:
  priorityClassName: critical
  containers: [{name: checkout, image: checkout, resources: {requests: {cpu: 2, memory: 2Gi}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {namespace: data, name: report}
spec:
  replicas: 1
  selector: {matchLabels: {app: report}}
  template:
    metadata: {labels: {app: report}}
    spec:
      containers: [{name: report, image: report, resources: {requests: {cpu: 2, memory: 1Gi}}}]
---
apiVersion: v1
kind: Pod
metadata: {namespace: data, name: db-3, labels: {app: db}}
spec:
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: db}}}
  containers: [{name: db, image: db, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {namespace: ml, name: trainer}
spec:
  replicas: 1
  selector: {matchLabels: {app: trainer}}
  template:
    metadata: {labels: {app: trainer}}
    spec:
      nodeSelector: {pool: gpu}
      containers: [{name: trainer, image: trainer, resources: {requests: {cpu: 2, memory: 8Gi}, limits: {nvidia.com/gpu: 1}}}]
---
apiVersion: v1
kind: Pod
metadata: {namespace: shop, name: cache, labels: {app: cache}}
spec:
  containers: [{name: cache, image: cache, resources: {requests: {cpu: 250m, memory: 512Mi}}}]
---
apiVersion: v1
kind: Pod
metadata: {namespace: shop, name: web-5, labels: {app: web}}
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
metadata: {namespace: shop, name: migration, labels: {app: migration}}
spec:
  schedulingGates: [{name: example.com/approval}]
  containers: [{name: migration, image: migration, resources: {requests: {cpu: 100m, memory: 128Mi}}}]
---
apiVersion: v1
kind: Pod
metadata: {namespace: ml, name: sweep, labels: {app: sweep}}
spec:
  schedulerName: volcano
  containers: [{name: sweep, image: sweep, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
