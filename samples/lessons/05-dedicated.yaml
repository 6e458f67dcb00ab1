apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: Dedicated nodes need both
  ko: 전용 노드에는 둘 다 필요합니다
kubeVersion: "1.34"
cluster:
- {kind: Node, metadata: {name: general}, status: {allocatable: {cpu: "16", memory: 32Gi}}}
- kind: Node
  metadata: {name: vault, labels: {team: payments}}
  spec: {taints: [{key: team, value: payments, effect: NoSchedule}]}
- {kind: Pod, metadata: {name: stranger}}
- kind: Pod
  metadata: {name: pay}
  spec:
    tolerations: [{key: team, value: payments, effect: NoSchedule}]
    containers: [{resources: {requests: {cpu: "2", memory: 4Gi}}}]
steps:
- text:
    en: >-
      `vault` is meant for the payments team. Its taint keeps `stranger` out, and `pay` has the matching toleration.
    ko: >-
      `vault`는 결제 팀 전용 노드입니다. 테인트가 `stranger`를 막고, `pay`에는 그에 맞는 톨러레이션이
      있습니다.
  answer:
    en: >-
      A toleration only lets a pod in. It does not draw it there, and the larger node scores higher.
    ko: >-
      톨러레이션은 들어갈 수 있게만 할 뿐 끌어당기지는 않습니다. 그래서 더 큰 노드가 더 높은 점수를 받습니다.
  pod: pay
  view: scores
  expect: {pay: {fits: [general, vault], lands: [general]}, stranger: {fits: [general]}}
- text:
    en: >-
      We try the other half alone: `pay` loses its toleration, and gets `nodeSelector: {team: payments}`.
    ko: >-
      이번에는 나머지 절반만 써 봅니다. `pay`에서 톨러레이션을 빼고 `nodeSelector: {team:
      payments}`를 넣습니다.
  answer:
    en: >-
      The selector rules out `general`, and the taint rules out `vault`. Removing the taint would let strangers in.
    ko: >-
      셀렉터가 `general`을, 테인트가 `vault`를 제외합니다. 그렇다고 테인트를 없애면 다른 파드도 들어옵니다.
  edits:
  - "patch pod pay -p '{spec: {tolerations: null, nodeSelector: {team: payments}}}'"
  pod: pay
  view: matrix
  expect: {pay: {outcome: Unschedulable}}
- text:
    en: >-
      With both, it works. The taint keeps others off the node, and the selector keeps the pod off other nodes.
    ko: >-
      둘을 함께 쓰면 됩니다. 테인트는 다른 파드가 이 노드에 오지 못하게 하고, 셀렉터는 이 파드가 다른 노드로 가지 못하게
      합니다.
  edits:
  - "patch pod pay -p '{spec: {tolerations: [{key: team, value: payments, effect: NoSchedule}]}}'"
  pod: pay
  view: matrix
  expect: {pay: {fits: [vault]}, stranger: {fits: [general]}}
- text:
    en: >-
      Your turn. `stranger` has joined the payments team.
    ko: >-
      직접 해 보세요. `stranger`가 결제 팀에 합류했습니다.
  answer:
    en: >-
      The toleration lets it in, and the selector keeps it off `general`.
    ko: >-
      톨러레이션은 들어가게 해 주고, 셀렉터는 `general`에 가지 못하게 합니다.
  pod: stranger
  goal: vault
  solution:
  - "patch pod stranger -p '{spec: {nodeSelector: {team: payments}, tolerations: [{key: team, operator: Exists}]}}'"
  expect: {stranger: {fits: [general]}}
