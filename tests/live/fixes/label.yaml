# NodeSelector: no node has the label.
{kind: Node, metadata: {name: a}}
---
{kind: ReplicaSet, metadata: {name: subject}, spec: {template: {spec: {nodeSelector: {team: shop}}}}}
