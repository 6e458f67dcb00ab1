# NoRoom: a pod that never finishes terminating holds the room.
{kind: Node, metadata: {name: a}}
---
kind: Pod
metadata: {name: other, labels: {stuck: "yes"}, finalizers: [example.com/hold], deletionTimestamp: "2026-01-01T00:00:00Z"}
spec: {nodeName: a, containers: [{resources: {requests: {cpu: "4"}}}]}
---
{kind: Deployment, metadata: {name: subject}, spec: {template: {spec: {containers: [{resources: {requests: {cpu: "1"}}}]}}}}
