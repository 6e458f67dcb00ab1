# What the header says of a dump that was incomplete.
apiVersion: v1
kind: ConfigMap
metadata: {name: schedscope-snapshot}
data:
  formatVersion: "1"
  kubeVersion: 1.31.4
  moment: "2026-03-02T09:00:00Z"
  collectedKinds: "Node\nPod"
  podNamespaces: default
  podsSampled: "true"
  damagedFiles: pods.json
---
{apiVersion: v1, kind: Node, metadata: {name: a}, status: {allocatable: {cpu: 1, memory: 1Gi, pods: 110}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: web, uid: web, namespace: default}, spec: {containers: [{name: web, image: web}]}}
