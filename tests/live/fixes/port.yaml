# HostPort: a DaemonSet holds the port.
{kind: Node, metadata: {name: a}}
---
{kind: DaemonSet, metadata: {name: proxy}, spec: {template: {spec: {containers: [{ports: [{containerPort: 80, hostPort: 80}]}]}}}}
---
{kind: Deployment, metadata: {name: subject}, spec: {template: {spec: {containers: [{ports: [{containerPort: 8080, hostPort: 80}]}]}}}}
