apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: "Admission: before the scheduler"
  ko: "어드미션: 스케줄러 이전 단계"
kubeVersion: "1.34"
cluster:
- {kind: PriorityClass, metadata: {name: standard}, value: 100, globalDefault: true}
- kind: RuntimeClass
  metadata: {name: sandbox}
  handler: runsc
  overhead: {podFixed: {cpu: 500m}}
  scheduling: {nodeSelector: {runtime: sandbox}}
- {kind: Node, metadata: {name: plain}, status: {allocatable: {cpu: "16"}}}
- {kind: Node, metadata: {name: guarded, labels: {runtime: sandbox}}}
- {kind: Pod, metadata: {name: bare}}
steps:
- text:
    en: >-
      The scheduler never sees your manifest. It sees what admission made of it. `bare` was typed with nothing but a
      container, and now has a priority and two tolerations. They are listed under "Set by admission".
    ko: >-
      스케줄러는 여러분이 쓴 매니페스트가 아니라 어드미션을 거친 결과를 봅니다. `bare`는 컨테이너만 적었는데 이제
      우선순위와 톨러레이션 두 개가 있습니다. "어드미션이 설정한 값"에서 볼 수 있습니다.
  pod: bare
  view: why
  expect: {bare: {outcome: Schedulable}}
- text:
    en: >-
      `untrusted` requests 1 CPU and names the RuntimeClass `sandbox`. Its manifest says nothing about nodes.
    ko: >-
      `untrusted`는 CPU 1개를 요청하고 RuntimeClass `sandbox`를 지정합니다. 매니페스트에는 노드에
      관한 내용이 없습니다.
  answer:
    en: >-
      The RuntimeClass added a nodeSelector, and 500m of overhead.
    ko: >-
      RuntimeClass가 nodeSelector와 오버헤드 500m를 추가했습니다.
  add:
  - {kind: Pod, metadata: {name: untrusted}, spec: {runtimeClassName: sandbox, containers: [{resources: {requests: {cpu: "1"}}}]}}
  pod: untrusted
  node: plain
  view: why
  expect: {untrusted: {fits: [guarded]}}
- text:
    en: >-
      Admission also refuses. `typo` names a PriorityClass that does not exist, so there is no pod, not even a Pending
      one. For a Deployment, look for this error in the events of its ReplicaSet.
    ko: >-
      어드미션은 거부하기도 합니다. `typo`는 없는 PriorityClass를 지정했으므로 Pending 파드조차 생기지
      않습니다. Deployment라면 ReplicaSet의 이벤트에서 이 오류를 찾으세요.
  add:
  - {kind: Pod, metadata: {name: typo}, spec: {priorityClassName: standrad}}
  pod: typo
  view: why
  expect: {typo: {outcome: Rejected, says: no PriorityClass with name standrad}}
- text:
    en: >-
      Webhooks can change anything. Queueing systems use them to add a scheduling gate, as `held` has. The pod exists,
      but the scheduler leaves it alone until the gate is removed.
    ko: >-
      웹훅은 무엇이든 바꿀 수 있습니다. 큐 관리 시스템은 웹훅으로 `held`처럼 스케줄링 게이트를 붙입니다. 파드는
      존재하지만 게이트가 제거될 때까지 스케줄러가 건드리지 않습니다.
  add:
  - {kind: Pod, metadata: {name: held}, spec: {schedulingGates: [{name: example.com/queue}]}}
  pod: held
  view: pipeline
  expect: {held: {outcome: Gated}}
