# Gated: a scheduling gate was never removed.
{kind: Node, metadata: {name: a}}
---
{kind: Deployment, metadata: {name: subject}, spec: {template: {spec: {schedulingGates: [{name: example.com/approval}]}}}}
