apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: Topology spread
  ko: 토폴로지 분배
kubeVersion: "1.34"
cluster:
- {kind: Node, metadata: {name: a1, labels: {topology.kubernetes.io/zone: a}}}
- {kind: Node, metadata: {name: b1, labels: {topology.kubernetes.io/zone: b}}}
- {kind: Node, metadata: {name: c1, labels: {topology.kubernetes.io/zone: c}}}
- {kind: Pod, metadata: {name: web-1, labels: {app: web}}, spec: {nodeName: a1}}
- {kind: Pod, metadata: {name: web-2, labels: {app: web}}, spec: {nodeName: a1}}
- {kind: Pod, metadata: {name: web-3, labels: {app: web}}, spec: {nodeName: b1}}
- {kind: Pod, metadata: {name: web-4, labels: {app: web}}, spec: {nodeName: b1}}
- {kind: Pod, metadata: {name: web-5, labels: {app: web}}, spec: {nodeName: c1}}
- kind: Pod
  metadata: {name: web-6, labels: {app: web}}
  spec:
    topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
      labelSelector: {matchLabels: {app: web}}
steps:
- text:
    en: >-
      The zones hold 2, 2 and 1 pods of `app=web`. `web-6` spreads over zones with `maxSkew: 1`.
    ko: >-
      각 존에 `app=web` 파드가 2, 2, 1개 있습니다. `web-6`은 `maxSkew: 1`로 존에 분배됩니다.
  answer:
    en: >-
      Skew is a domain's count with the new pod, minus the minimum. In zone a or b that is 3 − 1 = 2, which is too
      much. Only zone c may take it.
    ko: >-
      스큐는 새 파드를 포함한 도메인의 개수에서 최솟값을 뺀 값입니다. 존 a나 b에서는 3 − 1 = 2라서 너무 큽니다. 존
      c만 받을 수 있습니다.
  pod: web-6
  view: topology
  expect: {web-6: {fits: [c1]}}
- text:
    en: >-
      Zone c's only node gets a NoSchedule taint.
    ko: >-
      존 c의 유일한 노드에 NoSchedule 테인트를 겁니다.
  answer:
    en: >-
      By default a tainted domain still counts, so the minimum stays 1, and zones a and b stay closed.
    ko: >-
      기본적으로 테인트가 걸린 도메인도 계산에 들어갑니다. 그래서 최솟값은 여전히 1이고 존 a와 b도 막힌 채입니다.
  edits: [taint nodes c1 broken:NoSchedule]
  pod: web-6
  view: topology
  expect: {web-6: {outcome: Unschedulable}}
- text:
    en: >-
      With `nodeTaintsPolicy: Honor`, zone c is ignored. The minimum becomes 2, and both other zones open.
    ko: >-
      `nodeTaintsPolicy: Honor`를 쓰면 존 c는 무시됩니다. 최솟값이 2가 되어 나머지 두 존이 모두
      열립니다.
  edits:
  - >-
    patch pod web-6 --type json
    -p '[{op: add, path: /spec/topologySpreadConstraints/0/nodeTaintsPolicy, value: Honor}]'
  pod: web-6
  view: topology
  expect: {web-6: {fits: [a1, b1]}}
- text:
    en: >-
      The taint is gone again. `loner` tries to spread in the older way, by required anti-affinity to `app=web` over
      zones.
    ko: >-
      테인트를 다시 없앴습니다. `loner`는 예전 방식대로, 존 단위로 `app=web`에 대한 필수 안티어피니티를 걸어
      분배하려고 합니다.
  answer:
    en: >-
      Anti-affinity allows at most one pod in a domain, so three zones hold three pods. Spread allows any number, as
      long as they stay even.
    ko: >-
      안티어피니티는 도메인당 파드를 하나만 허용하므로 존이 셋이면 파드도 셋뿐입니다. 분배 제약은 고르게만 유지되면 몇 개든
      허용합니다.
  add:
  - kind: Pod
    metadata: {name: loner, labels: {app: web}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: web}}}
  edits: [taint nodes c1 broken-]
  pod: loner
  view: topology
  expect: {loner: {outcome: Unschedulable}, web-6: {fits: [c1]}}
