apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: Queue, filter, score, bind
  ko: 큐, 필터, 점수, 바인딩
kubeVersion: "1.34"
cluster:
- {kind: PriorityClass, metadata: {name: high}, value: 1000}
- {kind: Node, metadata: {name: small}, status: {allocatable: {cpu: "1"}}}
- {kind: Node, metadata: {name: medium}}
- {kind: Node, metadata: {name: large}, status: {allocatable: {cpu: "16", memory: 32Gi}}}
- {kind: Pod, metadata: {name: report}, spec: {containers: [{resources: {requests: {cpu: "6", memory: 4Gi}}}]}}
- kind: Pod
  metadata: {name: web}
  spec: {priorityClassName: high, containers: [{resources: {requests: {cpu: "2", memory: 4Gi}}}]}
steps:
- text:
    en: >-
      A pod without a node waits in the scheduler's queue. Higher priority goes first, then the older pod. Here `web`
      has priority 1000, so it stands before `report`.
    ko: >-
      노드가 없는 파드는 스케줄러의 큐에서 기다립니다. 우선순위가 높은 파드가 먼저이고, 같으면 오래된 파드가 먼저입니다.
      여기서는 `web`의 우선순위가 1000이라 `report`보다 앞에 섭니다.
  pod: web
  view: map
  expect: {web: {place: 1}, report: {place: 2}}
- text:
    en: >-
      First, filters strike out the nodes that cannot run the pod. `web` asks for 2 CPUs, and `small` has only 1. Two
      nodes are left.
    ko: >-
      먼저 필터가 파드를 실행할 수 없는 노드를 제외합니다. `web`은 CPU 2개를 요청하는데 `small`에는
      1개뿐입니다. 노드 두 개가 남습니다.
  pod: web
  node: small
  view: matrix
  expect: {web: {fits: [medium, large]}}
- text:
    en: >-
      Then each node that is left gets a score. `medium` has 4 CPUs and `large` has 16. Both are empty.
    ko: >-
      그다음 남은 노드마다 점수를 매깁니다. `medium`에는 CPU가 4개, `large`에는 16개 있고 둘 다 비어
      있습니다.
  answer:
    en: >-
      By default, the node that keeps the largest share free scores highest. The bars show what each plugin adds.
    ko: >-
      기본 설정에서는 남는 비율이 가장 큰 노드가 가장 높은 점수를 받습니다. 막대는 플러그인별로 더한 점수입니다.
  pod: web
  view: scores
  expect: {web: {lands: [large]}}
- text:
    en: >-
      Last, the scheduler binds the pod: it writes the node's name to the API server, and that node's kubelet starts
      it. `web` is now bound, and `report` has its turn. Step back through its cycle with the arrows.
    ko: >-
      마지막으로 스케줄러가 파드를 바인딩합니다. API 서버에 노드 이름을 기록하면 그 노드의 kubelet이 파드를
      시작합니다. 이제 `web`은 바인딩되었고 `report`의 차례입니다. 화살표로 사이클을 한 단계씩 되짚어 보세요.
  edits: [bind web large]
  pod: report
  view: pipeline
  expect: {web: {outcome: Bound}, report: {place: 1, lands: [large]}}
