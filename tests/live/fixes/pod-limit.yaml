# PodLimit: a DaemonSet's node is at its limit of pods.
{kind: Node, metadata: {name: a}, status: {pods: "1"}}
---
{kind: Pod, metadata: {name: other}, spec: {nodeName: a}}
---
{kind: DaemonSet, metadata: {name: subject}, spec: {template: {}}}
