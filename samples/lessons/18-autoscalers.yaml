apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: Is a node coming?
  ko: 노드가 오고 있을까?
kubeVersion: "1.34"
cluster:
- {kind: NodePool, metadata: {name: general}, spec: {limits: {cpu: "8"}, template: {spec: {requirements: []}}}}
- {kind: Node, metadata: {name: general-1, labels: {karpenter.sh/nodepool: general, node.kubernetes.io/instance-type: m.large}}}
- {kind: Pod, metadata: {name: db}, spec: {nodeName: general-1, containers: &large [{resources: {requests: {cpu: "3"}}}]}}
- {kind: Pod, metadata: {name: web}, spec: {containers: *large}}
steps:
- text:
    en: >-
      `web` needs 3 CPUs, and the only node has 1 free. The scheduler refuses it. That is just what an autoscaler waits
      for: Karpenter holds each refused pod against its pools, and `general` may grow to 8 CPUs.
    ko: >-
      `web`에는 CPU 3개가 필요한데 하나뿐인 노드에는 1개만 남았습니다. 스케줄러는 거부합니다. 오토스케일러가 기다리는 것이
      바로 이것입니다. Karpenter는 거부된 파드를 풀과 맞춰 보며, `general`은 CPU 8개까지 커질 수 있습니다.
  pod: web
  view: why
  expect: {web: {outcome: Unschedulable, says: Karpenter would add a node for it}}
- text:
    en: >-
      The node has come, and `web` runs on it. Now `report` needs 3 CPUs too, but the two nodes have used up the pool's
      limit. No node comes, however long it waits.
    ko: >-
      노드가 도착했고 `web`이 그 위에서 실행됩니다. 이제 `report`에도 CPU 3개가 필요하지만 두 노드가 풀의 한도를 다
      썼습니다. 아무리 기다려도 노드는 오지 않습니다.
  add: [{kind: Pod, metadata: {name: report}, spec: {containers: *large}}]
  edits: [add-node general-2 --like general-1, bind web general-2]
  pod: report
  view: why
  expect: {report: {says: the pool general is at its limit of 8 cpu}}
- text:
    en: >-
      We raise the limit, so `report` gets its node. `pay` asks for `team=pay`, and gets none: Karpenter gives a node only
      the labels that its pool declares. The last column is the pool's next node.
    ko: >-
      한도를 올리면 `report`는 노드를 얻습니다. `team=pay`를 요구하는 `pay`는 얻지 못합니다. Karpenter는 풀이 선언한
      레이블만 노드에 붙이기 때문입니다. 마지막 열이 풀의 다음 노드입니다.
  add: [{kind: Pod, metadata: {name: pay}, spec: {nodeSelector: {team: pay}}}]
  edits: ['patch nodepool general --type=merge -p ''{"spec":{"limits":{"cpu":"16"}}}''']
  pod: pay
  view: matrix
  expect: {report: {says: would add a node}, pay: {says: Karpenter adds no node}}
- text:
    en: >-
      Once the pool declares the label, a node can come for `pay` too. The fix was in the pool, and not in the pod.
    ko: >-
      풀이 그 레이블을 선언하면 `pay`에도 노드가 올 수 있습니다. 고칠 곳은 파드가 아니라 풀이었습니다.
  edits: ['patch nodepool general --type=merge -p ''{"spec":{"template":{"metadata":{"labels":{"team":"pay"}}}}}''']
  pod: pay
  view: why
  expect: {pay: {says: Karpenter would add a node for it}}
