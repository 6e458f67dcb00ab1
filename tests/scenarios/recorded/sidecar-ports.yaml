# Host ports of sidecars, which count only in newer releases, and of plain init containers.
apiVersion: v1
kind: Node
metadata: {name: a, labels: {kubernetes.io/hostname: a}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Node
metadata: {name: b, labels: {kubernetes.io/hostname: b}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Node
metadata: {name: c, labels: {kubernetes.io/hostname: c}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Node
metadata: {name: d, labels: {kubernetes.io/hostname: d}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Pod
metadata: {name: by-sidecar}
spec:
  nodeName: a
  initContainers: [{name: proxy, image: app, restartPolicy: Always, ports: [{containerPort: 80, hostPort: 80}]}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: by-init}
spec:
  nodeName: b
  initContainers: [{name: setup, image: app, ports: [{containerPort: 80, hostPort: 80}]}]
  containers: [{name: app, image: app}]
---
apiVersion: v1
kind: Pod
metadata: {name: by-app}
spec:
  nodeName: c
  containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: sidecar}
spec:
  initContainers: [{name: proxy, image: app, restartPolicy: Always, ports: [{containerPort: 80, hostPort: 80}]}]
  containers: [{name: app, image: app}]
