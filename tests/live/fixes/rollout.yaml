# RolloutDeadlock: a rollout is deadlocked by its own old pods.
# then: kubectl set image deployment/subject app=newer
{kind: Node, metadata: {name: a}}
---
{kind: Node, metadata: {name: b}}
---
kind: Deployment
metadata: {name: subject}
spec:
  replicas: 2
  template:
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: subject}}}
