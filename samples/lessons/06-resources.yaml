apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: Requests, limits, LimitRange and quota
  ko: 요청, 제한, LimitRange, 쿼터
kubeVersion: "1.34"
cluster:
- {kind: Namespace, metadata: {name: team}}
- {kind: Node, metadata: {name: worker}}
- {kind: Pod, metadata: {name: idle}, spec: {nodeName: worker, containers: [{resources: {requests: {cpu: "3"}}}]}}
- {kind: Pod, metadata: {name: api}, spec: {containers: [{resources: {requests: {cpu: "2"}}}]}}
steps:
- text:
    en: >-
      `worker` has 4 CPUs. `idle` requests 3 of them and uses none. `api` requests 2.
    ko: >-
      `worker`에는 CPU가 4개 있습니다. `idle`은 그중 3개를 요청했지만 전혀 쓰지 않습니다. `api`는 2개를
      요청합니다.
  answer:
    en: >-
      The scheduler adds up requests, and never looks at use. Only 1 CPU is unclaimed.
    ko: >-
      스케줄러는 요청을 더할 뿐 실제 사용량은 보지 않습니다. 남은 CPU는 1개뿐입니다.
  pod: api
  view: why
  expect: {api: {says: Insufficient cpu}}
- text:
    en: >-
      Limits do not count: `bursty` requests 500m with a limit of 8 CPUs, and fits. `capped` has a limit of 2 CPUs,
      and no request at all.
    ko: >-
      제한(limit)은 계산에 들어가지 않습니다. `bursty`는 요청 500m, 제한 CPU 8개로도 적합합니다.
      `capped`는 제한만 CPU 2개이고 요청은 없습니다.
  answer:
    en: >-
      A limit without a request becomes the request too.
    ko: >-
      요청 없이 제한만 있으면 제한이 곧 요청이 됩니다.
  add:
  - {kind: Pod, metadata: {name: bursty}, spec: {containers: [{resources: {requests: {cpu: 500m}, limits: {cpu: "8"}}}]}}
  - {kind: Pod, metadata: {name: capped}, spec: {containers: [{resources: {limits: {cpu: "2"}}}]}}
  pod: capped
  view: why
  expect: {bursty: {lands: [worker]}, capped: {says: Insufficient cpu}}
- text:
    en: >-
      The namespace `team` gets a LimitRange with a default request of 1500m. Then we create `plain` there, which asks
      for nothing.
    ko: >-
      네임스페이스 `team`에 기본 요청이 1500m인 LimitRange를 만듭니다. 그런 다음 아무것도 요청하지 않는
      `plain`을 그곳에 만듭니다.
  answer:
    en: >-
      The LimitRange wrote its default into the pod before the scheduler saw it.
    ko: >-
      스케줄러가 보기 전에 LimitRange가 파드에 기본값을 써 넣었습니다.
  add:
  - kind: LimitRange
    metadata: {name: defaults, namespace: team}
    spec: {limits: [{type: Container, defaultRequest: {cpu: 1500m}}]}
  - {kind: Pod, metadata: {name: plain, namespace: team}}
  pod: plain
  view: why
  expect: {plain: {says: Insufficient cpu}}
- text:
    en: >-
      A quota caps the sum of a namespace's requests, here at 2 CPUs. The Pending `plain` counts too, so `extra`, with
      1 CPU, is refused. It would fit on the node, but it is never created.
    ko: >-
      쿼터는 네임스페이스의 요청 합계를 제한합니다. 여기서는 CPU 2개입니다. Pending인 `plain`도 합계에
      들어가므로 CPU 1개짜리 `extra`는 거부됩니다. 노드에는 들어갈 수 있지만 아예 생성되지 않습니다.
  add:
  - {kind: ResourceQuota, metadata: {name: cpu, namespace: team}, spec: {hard: {requests.cpu: "2"}}}
  - {kind: Pod, metadata: {name: extra, namespace: team}, spec: {containers: [{resources: {requests: {cpu: "1"}}}]}}
  pod: extra
  view: why
  expect: {extra: {outcome: Rejected, says: exceeded quota, fits: [worker]}}
