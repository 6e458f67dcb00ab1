apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: The three taint effects
  ko: 테인트의 세 가지 효과
kubeVersion: "1.34"
cluster:
- {kind: Node, metadata: {name: big}, status: {allocatable: {cpu: "16", memory: 32Gi}}}
- {kind: Node, metadata: {name: small}}
- {kind: Pod, metadata: {name: resident}, spec: {nodeName: big}}
- {kind: Pod, metadata: {name: web}, spec: {containers: [{resources: {requests: {cpu: "2", memory: 4Gi}}}]}}
steps:
- text:
    en: >-
      A taint on a node repels the pods that do not tolerate it. There is none yet, and `web` prefers `big`, where
      `resident` already runs.
    ko: >-
      노드의 테인트는 이를 톨러레이트하지 않는 파드를 밀어냅니다. 아직 테인트가 없어서 `web`은 `resident`가 실행
      중인 `big`을 선호합니다.
  pod: web
  view: map
  expect: {web: {lands: [big]}}
- text:
    en: >-
      We taint `big` with `team=ml:PreferNoSchedule`.
    ko: >-
      `big`에 `team=ml:PreferNoSchedule` 테인트를 겁니다.
  answer:
    en: >-
      PreferNoSchedule filters nothing, and both nodes still fit. It costs `big` 300 points, far more than its size
      gains.
    ko: >-
      PreferNoSchedule은 아무것도 걸러 내지 않으므로 두 노드 모두 적합합니다. 다만 `big`은 300점을
      잃는데, 크기로 얻는 점수보다 훨씬 큽니다.
  edits: [taint nodes big team=ml:PreferNoSchedule]
  pod: web
  view: scores
  expect: {web: {fits: [big, small], lands: [small]}}
- text:
    en: >-
      `NoSchedule` is a filter: `big` no longer fits at all. It concerns only new pods, so `resident` stays.
    ko: >-
      `NoSchedule`은 필터입니다. 이제 `big`은 아예 부적합합니다. 새 파드에만 적용되므로 `resident`는
      그대로 남습니다.
  edits: [taint nodes big team-, taint nodes big team=ml:NoSchedule]
  pod: web
  node: big
  view: map
  expect: {web: {fits: [small]}, resident: {outcome: Bound, evictedAfter: never}}
- text:
    en: >-
      `NoExecute` also evicts the pods that run there. We first add `patient`, which tolerates it for 60 seconds.
      `resident` is gone at once, and `patient` follows after a minute. Move the clock to watch.
    ko: >-
      `NoExecute`는 실행 중인 파드까지 축출합니다. 먼저 이를 60초 동안 톨러레이트하는 `patient`를
      추가합니다. `resident`는 즉시 사라지고 `patient`는 1분 뒤에 떠납니다. 시계를 움직여 보세요.
  add:
  - kind: Pod
    metadata: {name: patient}
    spec: {nodeName: big, tolerations: [{key: team, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]}
  edits: [taint nodes big team-, taint nodes big team=ml:NoExecute]
  pod: web
  view: map
  expect: {resident: {outcome: Absent}, patient: {evictedAfter: 60}, web: {fits: [small]}}
- text:
    en: >-
      Your turn. The taint on `big` must stay.
    ko: >-
      직접 해 보세요. `big`의 테인트는 그대로 두어야 합니다.
  answer:
    en: >-
      With a toleration for `team=ml:NoExecute`, `big` fits again, and wins by its size.
    ko: >-
      `team=ml:NoExecute`를 톨러레이트하면 `big`이 다시 적합해지고, 크기 덕분에 이깁니다.
  pod: web
  goal: big
  solution: ["patch pod web -p '{spec: {tolerations: [{key: team, value: ml, effect: NoExecute}]}}'"]
  expect: {web: {lands: [small]}}
