# Spread: minDomains is above the number of zones.
{kind: Node, metadata: {name: a, labels: {zone: a}}}
---
{kind: Node, metadata: {name: b, labels: {zone: b}}}
---
kind: StatefulSet
metadata: {name: subject}
spec:
  replicas: 3
  template:
    spec:
      topologySpreadConstraints:
      - {maxSkew: 1, minDomains: 3, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: subject}}}
