# The shipped lesson on preemption quotes a sentence of Schedscope's, which may be reworded. This one quotes upstream.
apiVersion: schedscope.io/v1
kind: Lesson
title: Preemption
kubeVersion: "1.34"
cluster:
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 100}
- {kind: Node, metadata: {name: a}}
- {kind: Pod, metadata: {name: filler}, spec: {nodeName: a, containers: [{resources: {requests: {cpu: "4"}}}]}}
- {kind: Pod, metadata: {name: web}, spec: {containers: [{resources: {requests: {cpu: "1"}}}]}}
steps:
- text: The node is full.
  expect: {web: {outcome: Unschedulable, says: Insufficient cpu, place: 1}}
- text: A more important pod makes room.
  add: [{kind: Pod, metadata: {name: pay}, spec: {priorityClassName: high, containers: [{resources: {requests: {cpu: "1"}}}]}}]
  expect: {pay: {lands: [a], victims: [filler], place: 1}}
