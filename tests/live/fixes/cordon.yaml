# Cordoned: the only node is cordoned.
{kind: Node, metadata: {name: a}, spec: {unschedulable: true}}
---
{kind: Deployment, metadata: {name: subject}, spec: {template: {}}}
