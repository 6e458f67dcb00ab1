# Negative namespace selectors, which a namespace without labels would match too.
apiVersion: v1
kind: Namespace
metadata: {name: red, labels: {team: red}}
---
apiVersion: v1
kind: Namespace
metadata: {name: blue, labels: {team: blue}}
---
apiVersion: v1
kind: Namespace
metadata: {name: plain, labels: {}}
---
apiVersion: v1
kind: Node
metadata: {name: red, labels: {kubernetes.io/hostname: red}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Node
metadata: {name: blue, labels: {kubernetes.io/hostname: blue}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Node
metadata: {name: plain, labels: {kubernetes.io/hostname: plain}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Node
metadata: {name: guarded, labels: {kubernetes.io/hostname: guarded}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Pod
metadata: {name: db, namespace: red, labels: {app: db}}
spec:
  nodeName: red
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: db, namespace: blue, labels: {app: db}}
spec:
  nodeName: blue
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: db, namespace: plain, labels: {app: db}}
spec:
  nodeName: plain
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: guard}
spec:
  nodeName: guarded
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}},
         namespaceSelector: {matchExpressions: [{key: team, operator: NotIn, values: [red]}]}}
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: avoids-not-red}
spec:
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}},
         namespaceSelector: {matchExpressions: [{key: team, operator: NotIn, values: [red]}]}}
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: joins-not-red}
spec:
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}},
         namespaceSelector: {matchExpressions: [{key: team, operator: NotIn, values: [red]}]}}
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: avoids-teamless}
spec:
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}},
         namespaceSelector: {matchExpressions: [{key: team, operator: DoesNotExist}]}}
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: prefers-not-red}
spec:
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - {weight: 50, podAffinityTerm: {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}},
         namespaceSelector: {matchExpressions: [{key: team, operator: NotIn, values: [red]}]}}}
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: db-2, namespace: red, labels: {app: db}}
spec:
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: db-2, namespace: blue, labels: {app: db}}
spec:
  containers: [{name: app, image: app}]
