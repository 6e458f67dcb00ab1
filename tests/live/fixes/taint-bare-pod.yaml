# Taint: a bare pod is patched in place.
{kind: Node, metadata: {name: a}, spec: {taints: [{key: team, effect: NoSchedule}]}}
---
{kind: Pod, metadata: {name: subject, labels: {app: subject}}, spec: {tolerations: [{key: spot, operator: Exists}]}}
