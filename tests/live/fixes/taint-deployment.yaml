# Taint: a Deployment that has another toleration.
{kind: Node, metadata: {name: a}, spec: {taints: [{key: team, value: ml, effect: NoSchedule}]}}
---
{kind: Deployment, metadata: {name: subject}, spec: {replicas: 2, template: {spec: {tolerations: [{key: spot, operator: Exists}]}}}}
