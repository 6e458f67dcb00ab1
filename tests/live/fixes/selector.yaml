# NodeSelector: a misspelt value in a StatefulSet.
{kind: Node, metadata: {name: a, labels: {disk: ssd}}}
---
{kind: StatefulSet, metadata: {name: subject}, spec: {template: {spec: {nodeSelector: {disk: sdd}}}}}
