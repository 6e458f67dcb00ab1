# PodAffinity: the pods to join are in another namespace.
{kind: Node, metadata: {name: a}}
---
{kind: Pod, metadata: {name: db, namespace: kube-system, labels: {app: db}}, spec: {nodeName: a}}
---
kind: Deployment
metadata: {name: subject}
spec:
  template:
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}
