apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: Pod affinity and anti-affinity
  ko: 파드 어피니티와 안티어피니티
kubeVersion: "1.34"
cluster:
- {kind: Node, metadata: {name: a1, labels: {topology.kubernetes.io/zone: a}}}
- {kind: Node, metadata: {name: a2, labels: {topology.kubernetes.io/zone: a}}}
- {kind: Node, metadata: {name: b1, labels: {topology.kubernetes.io/zone: b}}}
- {kind: Pod, metadata: {name: db, labels: {app: db}}, spec: {nodeName: a1}}
- kind: Pod
  metadata: {name: api}
  spec:
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: db}}}
steps:
- text:
    en: >-
      Pod affinity places a pod near others. The `topologyKey` says what "near" means. `api` wants the zone of `db`,
      so both nodes of zone a fit, and not only the one that `db` runs on.
    ko: >-
      파드 어피니티는 파드를 다른 파드 가까이에 둡니다. "가까이"의 기준은 `topologyKey`입니다. `api`는
      `db`와 같은 존을 원하므로 `db`가 있는 노드뿐 아니라 존 a의 두 노드가 모두 적합합니다.
  pod: api
  view: topology
  expect: {api: {fits: [a1, a2]}}
- text:
    en: >-
      Anti-affinity keeps pods apart. `replica` must not share a zone with `app=db`. The node `a2` is empty.
    ko: >-
      안티어피니티는 파드를 떨어뜨려 놓습니다. `replica`는 `app=db`와 같은 존에 있으면 안 됩니다. 노드
      `a2`는 비어 있습니다.
  answer:
    en: >-
      One matching pod closes its whole domain, empty nodes included.
    ko: >-
      일치하는 파드가 하나만 있어도 빈 노드를 포함한 도메인 전체가 막힙니다.
  add:
  - kind: Pod
    metadata: {name: replica}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: db}}}
  pod: replica
  view: topology
  expect: {replica: {fits: [b1]}}
- text:
    en: >-
      `replica` now runs on `b1`. The new pod `db-2` has the label `app=db` and the nodeSelector for zone b, but no
      affinity at all.
    ko: >-
      이제 `replica`는 `b1`에서 실행 중입니다. 새 파드 `db-2`에는 레이블 `app=db`와 존 b를 고르는
      nodeSelector가 있고, 어피니티는 전혀 없습니다.
  answer:
    en: >-
      Anti-affinity works in both directions. The rule that blocks a pod can stand in another pod's manifest.
    ko: >-
      안티어피니티는 양방향으로 작동합니다. 파드를 막는 규칙이 다른 파드의 매니페스트에 있을 수도 있습니다.
  add:
  - {kind: Pod, metadata: {name: db-2, labels: {app: db}}, spec: {nodeSelector: {topology.kubernetes.io/zone: b}}}
  edits: [bind replica b1]
  pod: db-2
  node: b1
  view: topology
  expect: {db-2: {outcome: Unschedulable, says: existing pods anti-affinity}}
