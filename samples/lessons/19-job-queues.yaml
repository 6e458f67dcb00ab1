apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: Waiting in a job queue
  ko: 작업 큐에서 기다리기
kubeVersion: "1.34"
cluster:
- {kind: Node, metadata: {name: worker}, status: {allocatable: {cpu: "16", memory: 64Gi, pods: "110"}}}
- {kind: ResourceFlavor, metadata: {name: standard}}
- kind: ClusterQueue
  metadata: {name: team-a}
  spec:
    namespaceSelector: {}
    queueingStrategy: StrictFIFO
    resourceGroups: [{coveredResources: [cpu], flavors: [{name: standard, resources: [{name: cpu, nominalQuota: 4}]}]}]
- {kind: LocalQueue, metadata: {name: batch}, spec: {clusterQueue: team-a}}
- kind: Pod
  metadata: {name: big, labels: &queued {kueue.x-k8s.io/queue-name: batch}}
  spec: {containers: [{resources: {requests: {cpu: "6"}}}]}
steps:
- text:
    en: >-
      The node has 16 CPUs free, and `big` asks for 6. Yet the scheduler never sees it: Kueue holds it at a gate, and its
      queue has a quota of only 4.
    ko: >-
      노드에는 CPU 16개가 남아 있고 `big`은 6개를 요청합니다. 그런데도 스케줄러는 이 파드를 보지 못합니다. Kueue가
      게이트에서 붙잡고 있고, 큐의 쿼터는 4개뿐이기 때문입니다.
  pod: big
  view: why
  expect: {big: {outcome: Gated, says: can never give more than 4 cpu}}
- text:
    en: >-
      `small` asks for 1 CPU, which the quota has. But this queue is StrictFIFO, so nothing passes its head. Kueue writes
      no message for `small` at all.
    ko: >-
      `small`은 CPU 1개를 요청하고 쿼터도 충분합니다. 하지만 이 큐는 StrictFIFO라서 맨 앞을 추월할 수 없습니다. Kueue는
      `small`에 아무 메시지도 남기지 않습니다.
  add: [{kind: Pod, metadata: {name: small, labels: *queued}, spec: {containers: [{resources: {requests: {cpu: "1"}}}]}}]
  pod: small
  view: queues
  expect: {small: {says: waits behind big}}
- text:
    en: >-
      With BestEffortFIFO a job that does not fit is set aside, and `small` passes. The price is that small jobs can keep a
      large one waiting.
    ko: >-
      BestEffortFIFO에서는 맞지 않는 작업을 옆으로 치워 두므로 `small`이 통과합니다. 대신 작은 작업들 때문에 큰 작업이
      계속 기다릴 수 있습니다.
  edits: ['patch clusterqueue team-a --type=merge -p ''{"spec":{"queueingStrategy":"BestEffortFIFO"}}''']
  pod: small
  view: queues
  expect: {small: {says: would admit it}, big: {says: can never give more}}
- text:
    en: >-
      A quota of 8 lets both in. Kueue never looks at nodes, so a quota above what they have only moves the wait to the
      scheduler.
    ko: >-
      쿼터가 8이면 둘 다 들어갑니다. Kueue는 노드를 보지 않으므로, 노드가 가진 것보다 큰 쿼터는 대기를 스케줄러로 옮길
      뿐입니다.
  edits:
  - >-
    patch clusterqueue team-a --type=json
    -p '[{"op":"replace","path":"/spec/resourceGroups/0/flavors/0/resources/0/nominalQuota","value":8}]'
  pod: big
  view: why
  expect: {big: {says: would admit it}}
