apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: Plugins and extenders
  ko: 플러그인과 익스텐더
kubeVersion: "1.34"
cluster:
- {kind: Node, metadata: {name: blue, labels: {training.example.com/pool: blue}}, status: {allocatable: {cpu: "16"}}}
- {kind: Node, metadata: {name: green, labels: {training.example.com/pool: green}}}
- kind: Pod
  metadata: {name: picky, annotations: {training.example.com/required-pool: green}}
  spec: {containers: [{resources: {requests: {cpu: "1"}}}]}
- {kind: Pod, metadata: {name: urgent, labels: {training.example.com/critical: "true"}}}
steps:
- text:
    en: >-
      Everything that the scheduler decides is decided by plugins, at the extension points shown here. `picky` has an
      annotation that asks for the pool `green`. No default plugin reads it, so the pod goes to `blue`.
    ko: >-
      스케줄러의 모든 결정은 여기 보이는 확장 지점에서 플러그인이 내립니다. `picky`에는 `green` 풀을 요구하는
      어노테이션이 있습니다. 기본 플러그인은 이를 읽지 않으므로 파드는 `blue`로 갑니다.
  pod: picky
  view: pipeline
  expect: {picky: {lands: [blue], place: 1}}
- text:
    en: >-
      We enable `PoolConstraint`, an example plugin. At PreFilter it reads the annotation once, and at Filter it holds
      that against each node's label.
    ko: >-
      예제 플러그인 `PoolConstraint`를 켭니다. PreFilter에서 어노테이션을 한 번 읽고, Filter에서 각
      노드의 레이블과 비교합니다.
  answer:
    en: >-
      It refuses `blue`. For a pod without the annotation its PreFilter says Skip, and its Filter does not run.
    ko: >-
      이 플러그인이 `blue`를 거부합니다. 어노테이션이 없는 파드라면 PreFilter가 Skip을 반환하고 Filter는
      실행되지 않습니다.
  configuration:
    profiles:
    - plugins: {multiPoint: {enabled: [{name: PoolConstraint}]}}
  pod: picky
  node: blue
  view: pipeline
  expect: {picky: {fits: [green]}, urgent: {fits: [blue, green]}}
- text:
    en: >-
      A scheduler has exactly one QueueSort plugin. `CustomQueueSort` replaces `PrioritySort`, and among equal
      priorities it puts pods that are labelled critical first. `urgent` moves to the front.
    ko: >-
      QueueSort 플러그인은 스케줄러에 딱 하나만 둘 수 있습니다. `PrioritySort`를 대체한
      `CustomQueueSort`는 우선순위가 같으면 critical 레이블이 붙은 파드를 앞세웁니다. `urgent`가 맨
      앞으로 옵니다.
  configuration:
    profiles:
    - plugins: {queueSort: {enabled: [{name: CustomQueueSort}], disabled: [{name: "*"}]}}
  pod: urgent
  view: pipeline
  expect: {urgent: {place: 1}, picky: {place: 2}}
- text:
    en: >-
      A plugin is compiled into the scheduler. An extender is a web service instead, which is called after the
      filters, for every pod. It is easier to add, and slower. Schedscope calls none without your consent, and marks
      its verdict as uncertain.
    ko: >-
      플러그인은 스케줄러에 함께 컴파일됩니다. 익스텐더는 파드마다 필터가 끝난 뒤 호출되는 웹 서비스로, 추가하기는 쉽지만
      느립니다. Schedscope는 동의 없이는 익스텐더를 호출하지 않고 판정을 불확실하다고 표시합니다.
  configuration:
    extenders: [{urlPrefix: "http://licences.invalid", filterVerb: filter}]
  pod: picky
  view: why
  expect: {picky: {says: was not called}}
