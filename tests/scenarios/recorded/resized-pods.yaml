# Running pods whose status shows other requests than their spec.
apiVersion: v1
kind: Node
metadata: {name: shrinking, labels: {kubernetes.io/hostname: shrinking}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Node
metadata: {name: deferred, labels: {kubernetes.io/hostname: deferred}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Node
metadata: {name: infeasible, labels: {kubernetes.io/hostname: infeasible}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Node
metadata: {name: allocated, labels: {kubernetes.io/hostname: allocated}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Node
metadata: {name: sidecar, labels: {kubernetes.io/hostname: sidecar}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Pod
metadata: {name: shrinking}
spec:
  nodeName: shrinking
  containers: [{name: app, image: app, resources: {requests: {cpu: "1", memory: 1Gi}}}]
status:
  phase: Running
  containerStatuses:
  - {name: app, image: app, imageID: "", ready: true, restartCount: 0,
     resources: {requests: {cpu: "3", memory: 1Gi}}, allocatedResources: {cpu: "1", memory: 1Gi}}
---
apiVersion: v1
kind: Pod
metadata: {name: deferred}
spec:
  nodeName: deferred
  containers: [{name: app, image: app, resources: {requests: {cpu: 3500m, memory: 1Gi}}}]
status:
  phase: Running
  containerStatuses:
  - {name: app, image: app, imageID: "", ready: true, restartCount: 0,
     resources: {requests: {cpu: "1", memory: 1Gi}}, allocatedResources: {cpu: "1", memory: 1Gi}}
  conditions: [{type: PodResizePending, status: "True", reason: Deferred}]
---
apiVersion: v1
kind: Pod
metadata: {name: infeasible}
spec:
  nodeName: infeasible
  containers: [{name: app, image: app, resources: {requests: {cpu: "8", memory: 1Gi}}}]
status:
  phase: Running
  containerStatuses:
  - {name: app, image: app, imageID: "", ready: true, restartCount: 0,
     resources: {requests: {cpu: "1", memory: 1Gi}}, allocatedResources: {cpu: "1", memory: 1Gi}}
  conditions: [{type: PodResizePending, status: "True", reason: Infeasible}]
---
apiVersion: v1
kind: Pod
metadata: {name: allocated}
spec:
  nodeName: allocated
  containers: [{name: app, image: app, resources: {requests: {cpu: "1", memory: 1Gi}}}]
status:
  phase: Running
  containerStatuses:
  - {name: app, image: app, imageID: "", ready: true, restartCount: 0,
     resources: {requests: {cpu: "1", memory: 1Gi}}, allocatedResources: {cpu: 2500m, memory: 1Gi}}
---
apiVersion: v1
kind: Pod
metadata: {name: sidecar}
spec:
  nodeName: sidecar
  initContainers: [{name: proxy, image: app, restartPolicy: Always, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
  containers: [{name: app, image: app, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
status:
  phase: Running
  initContainerStatuses:
  - {name: proxy, image: app, imageID: "", ready: true, restartCount: 0,
     resources: {requests: {cpu: "2", memory: 1Gi}}, allocatedResources: {cpu: "2", memory: 1Gi}}
---
apiVersion: v1
kind: Pod
metadata: {name: small}
spec:
  containers: [{name: app, image: app, resources: {requests: {cpu: 400m, memory: 1Gi}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: medium}
spec:
  containers: [{name: app, image: app, resources: {requests: {cpu: 1500m, memory: 1Gi}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: large}
spec:
  containers: [{name: app, image: app, resources: {requests: {cpu: "3", memory: 1Gi}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: whole}
spec:
  containers: [{name: app, image: app, resources: {requests: {cpu: "4", memory: 1Gi}}}]
