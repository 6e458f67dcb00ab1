{apiVersion: v1, kind: Node, metadata: {name: plain}, status: {allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}}
---
apiVersion: v1
kind: Node
metadata: {name: tainted}
spec: {taints: [{key: dedicated, effect: NoSchedule}]}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
---
{apiVersion: v1, kind: Pod, metadata: {name: first}, spec: {schedulerName: custom-scheduler, containers: [{name: app, image: app}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: second}, spec: {schedulerName: custom-scheduler, containers: [{name: app, image: app}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: third}, spec: {schedulerName: custom-scheduler, containers: [{name: app, image: app}]}}
