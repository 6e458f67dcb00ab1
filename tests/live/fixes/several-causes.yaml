# NodeSelector: a bare pod with a slip, a taint and too large a request is recreated once.
{kind: Node, metadata: {name: a, labels: {disk: ssd}}, spec: {taints: [{key: team, effect: NoSchedule}]}}
---
kind: Pod
metadata: {name: subject, labels: {app: subject}}
spec:
  nodeSelector: {disk: SSD}
  containers: [{resources: {requests: {memory: 9Gi}}}]
  topologySpreadConstraints:
  - {maxSkew: 1, topologyKey: disk, whenUnsatisfiable: DoNotSchedule, labelSelector: {}, matchLabelKeys: [app]}
