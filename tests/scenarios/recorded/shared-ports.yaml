# Two pods on a node hold one host port. Preemption takes it for free once either of them is gone.
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: v1
kind: Node
metadata: {name: same, labels: {kubernetes.io/hostname: same}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Node
metadata: {name: other-address, labels: {kubernetes.io/hostname: other-address}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Node
metadata: {name: partly, labels: {kubernetes.io/hostname: partly}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Node
metadata: {name: both-low, labels: {kubernetes.io/hostname: both-low}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: v1
kind: Pod
metadata: {name: same-high}
spec:
  nodeName: same
  priorityClassName: high
  containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80, hostIP: 0.0.0.0}]}]
status: {phase: Running, startTime: "2025-01-01T00:00:00Z"}
---
apiVersion: v1
kind: Pod
metadata: {name: same-low}
spec:
  nodeName: same
  containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80}]}]
status: {phase: Running, startTime: "2025-01-02T00:00:00Z"}
---
apiVersion: v1
kind: Pod
metadata: {name: other-high}
spec:
  nodeName: other-address
  priorityClassName: high
  containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80, hostIP: 127.0.0.1}]}]
status: {phase: Running, startTime: "2025-01-03T00:00:00Z"}
---
apiVersion: v1
kind: Pod
metadata: {name: other-low}
spec:
  nodeName: other-address
  containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80}]}]
status: {phase: Running, startTime: "2025-01-04T00:00:00Z"}
---
apiVersion: v1
kind: Pod
metadata: {name: partly-high}
spec:
  nodeName: partly
  priorityClassName: high
  containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80, hostIP: 127.0.0.1}, {containerPort: 80, hostPort: 80, hostIP: 127.0.0.2}]}]
status: {phase: Running, startTime: "2025-01-05T00:00:00Z"}
---
apiVersion: v1
kind: Pod
metadata: {name: partly-low}
spec:
  nodeName: partly
  containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80, hostIP: 127.0.0.1}]}]
status: {phase: Running, startTime: "2025-01-06T00:00:00Z"}
---
apiVersion: v1
kind: Pod
metadata: {name: first-low}
spec:
  nodeName: both-low
  containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80}]}]
status: {phase: Running, startTime: "2025-01-07T00:00:00Z"}
---
apiVersion: v1
kind: Pod
metadata: {name: second-low}
spec:
  nodeName: both-low
  containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80}]}]
status: {phase: Running, startTime: "2025-01-08T00:00:00Z"}
---
apiVersion: v1
kind: Pod
metadata: {name: any-address}
spec:
  priorityClassName: high
  containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: one-address}
spec:
  priorityClassName: high
  containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80, hostIP: 127.0.0.1}]}]
