apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: Gangs
  ko: 갱 스케줄링
kubeVersion: "1.36"
featureGates: GenericWorkload=true,GangScheduling=true
cluster:
- {kind: Node, metadata: {name: gpu-1}, status: {allocatable: {nvidia.com/gpu: "2"}}}
- {kind: Node, metadata: {name: gpu-2}, status: {allocatable: {nvidia.com/gpu: "2"}}}
- {kind: Pod, metadata: {name: red-1}, spec: {nodeName: gpu-1, containers: &gpu [{resources: {limits: {nvidia.com/gpu: "1"}}}]}}
- {kind: Pod, metadata: {name: blue-1}, spec: {nodeName: gpu-2, containers: *gpu}}
- {kind: Pod, metadata: {name: red-2}, spec: {nodeName: gpu-1, containers: *gpu}}
- {kind: Pod, metadata: {name: blue-2}, spec: {nodeName: gpu-2, containers: *gpu}}
- {kind: Pod, metadata: {name: red-3}, spec: {containers: *gpu}}
- {kind: Pod, metadata: {name: blue-3}, spec: {containers: *gpu}}
steps:
- text:
    en: >-
      Two training jobs, `red` and `blue`, each need 3 pods at once, with a GPU for each. There are 4 GPUs. Their pods
      came in turn, and were placed one by one. `red-3` is next.
    ko: >-
      학습 작업 `red`와 `blue`는 각각 GPU를 하나씩 쓰는 파드 3개가 동시에 필요합니다. GPU는 4개입니다. 파드가 번갈아
      들어와 하나씩 배치되었습니다. 다음은 `red-3`입니다.
  answer:
    en: >-
      Each job holds 2 GPUs and waits for a third, so neither ever starts or ends. This is a deadlock.
    ko: >-
      두 작업이 GPU를 2개씩 쥔 채 세 번째를 기다리므로 어느 쪽도 시작하거나 끝나지 않습니다. 교착 상태입니다.
  pod: red-3
  view: map
  expect:
    red-3: {says: Insufficient nvidia.com/gpu}
    blue-3: {says: Insufficient nvidia.com/gpu}
- text:
    en: >-
      We start again. Each job now has a PodGroup with `minCount: 3`, which its pods name in `schedulingGroup`. So far
      there are two pods of each, and all GPUs are free.
    ko: >-
      처음부터 다시 합니다. 이제 작업마다 `minCount: 3`인 PodGroup이 있고, 파드는 `schedulingGroup`에 그 이름을
      적습니다. 아직은 파드가 2개씩만 있고 GPU는 모두 비어 있습니다.
  answer:
    en: >-
      No member is tried until the whole gang exists. Meanwhile it holds nothing.
    ko: >-
      갱이 다 모일 때까지 어떤 파드도 시도되지 않습니다. 그동안 아무것도 차지하지 않습니다.
  add:
  - {kind: PodGroup, apiVersion: scheduling.k8s.io/v1alpha2, metadata: {name: red}, spec: &three {schedulingPolicy: {gang: {minCount: 3}}}}
  - {kind: PodGroup, apiVersion: scheduling.k8s.io/v1alpha2, metadata: {name: blue}, spec: *three}
  - {kind: Pod, metadata: {name: red-a}, spec: &red {schedulingGroup: {podGroupName: red}, containers: *gpu}}
  - {kind: Pod, metadata: {name: blue-a}, spec: &blue {schedulingGroup: {podGroupName: blue}, containers: *gpu}}
  - {kind: Pod, metadata: {name: red-b}, spec: *red}
  - {kind: Pod, metadata: {name: blue-b}, spec: *blue}
  edits: [delete pod red-1 red-2 red-3 blue-1 blue-2 blue-3]
  pod: red-a
  view: why
  expect: {red-a: {outcome: Gated, says: waiting for minCount pods}}
- text:
    en: >-
      The third pod of `red` arrives. The scheduler finds a node for all three before it binds any.
    ko: >-
      `red`의 세 번째 파드가 도착합니다. 스케줄러는 세 파드의 노드를 모두 찾은 뒤에야 바인딩합니다.
  add: [{kind: Pod, metadata: {name: red-c}, spec: *red}]
  pod: red-c
  view: map
  expect: {red-c: {outcome: Schedulable}, blue-a: {outcome: Gated}}
- text:
    en: >-
      `red` runs, and `blue` is complete too. One GPU is free, but `blue` leaves it alone, as only 1 of its 3 pods fits.
    ko: >-
      `red`가 실행 중이고 `blue`도 다 모였습니다. GPU 하나가 비어 있지만 파드 3개 중 1개만 들어가므로 `blue`는 그것을
      차지하지 않습니다.
  add: [{kind: Pod, metadata: {name: blue-c}, spec: *blue}]
  edits: [bind red-a gpu-1, bind red-b gpu-2, bind red-c gpu-1]
  pod: blue-a
  view: why
  expect: {blue-a: {says: Only 1 of the 3 pods that its gang needs fit}}
- text:
    en: >-
      When `red` ends, `blue` starts whole. The jobs ran one after the other, where pod by pod neither ran at all.
    ko: >-
      `red`가 끝나면 `blue`가 한꺼번에 시작합니다. 파드를 하나씩 배치할 때는 둘 다 실행되지 못했지만, 이번에는 차례로
      실행되었습니다.
  edits: [delete pod red-a red-b red-c]
  pod: blue-a
  view: map
  expect: {blue-a: {outcome: Schedulable, says: It fits on}}
