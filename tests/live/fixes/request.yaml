# NoRoom: a Deployment asks for a little too much.
{kind: Node, metadata: {name: a}}
---
{kind: Pod, metadata: {name: other}, spec: {nodeName: a, containers: [{resources: {requests: {cpu: 2600m}}}]}}
---
{kind: Deployment, metadata: {name: subject}, spec: {template: {spec: {containers: [{resources: {limits: {cpu: 1500m}}}]}}}}
