apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: Priority, preemption and budgets
  ko: 우선순위, 선점, 버짓
kubeVersion: "1.34"
cluster:
- {kind: PriorityClass, metadata: {name: batch}, value: 10}
- {kind: PriorityClass, metadata: {name: service}, value: 100}
- {kind: PriorityClass, metadata: {name: critical}, value: 1000}
- {kind: PriorityClass, metadata: {name: polite}, value: 2000, preemptionPolicy: Never}
- {kind: Node, metadata: {name: east}}
- {kind: Node, metadata: {name: west}}
- kind: Pod
  metadata: {name: crunch, labels: {app: crunch}}
  spec: {nodeName: east, priorityClassName: batch, containers: [{resources: {requests: {cpu: "3"}}}]}
- kind: Pod
  metadata: {name: logger}
  spec: {nodeName: east, priorityClassName: batch, containers: [{resources: {requests: {cpu: 500m}}}]}
- kind: Pod
  metadata: {name: shop, labels: {app: shop}}
  spec: {nodeName: west, priorityClassName: service, containers: [{resources: {requests: {cpu: "3"}}}]}
- kind: Pod
  metadata: {name: pay}
  spec: {priorityClassName: critical, containers: [{resources: {requests: {cpu: "2"}}}]}
steps:
- text:
    en: >-
      No node has the 2 CPUs that `pay` needs. Its priority is 1000. The pods on `east` have 10, and the one on `west`
      has 100.
    ko: >-
      `pay`에 필요한 CPU 2개가 남은 노드가 없습니다. `pay`의 우선순위는 1000이고, `east`의 파드는 10,
      `west`의 파드는 100입니다.
  answer:
    en: >-
      It preempts where the most important victim matters least. It evicts only what it must: `crunch` goes, and
      `logger` is reprieved.
    ko: >-
      가장 중요한 희생 파드의 우선순위가 가장 낮은 노드에서 선점합니다. 꼭 필요한 만큼만 축출하므로 `crunch`는 떠나고
      `logger`는 남습니다.
  pod: pay
  view: preemption
  expect: {pay: {outcome: Preempts, lands: [east], victims: [crunch]}}
- text:
    en: >-
      `crunch` gets a PodDisruptionBudget that allows no disruption.
    ko: >-
      `crunch`에 중단을 전혀 허용하지 않는 PodDisruptionBudget을 만듭니다.
  answer:
    en: >-
      Budgets are the first tie-break, even before priority. So the more important `shop` goes instead.
    ko: >-
      버짓은 우선순위보다도 앞서는 첫 번째 판정 기준입니다. 그래서 더 중요한 `shop`이 대신 축출됩니다.
  add:
  - {kind: PodDisruptionBudget, metadata: {name: crunch}, spec: {minAvailable: 1, selector: {matchLabels: {app: crunch}}}}
  pod: pay
  view: preemption
  expect: {pay: {lands: [west], victims: [shop]}}
- text:
    en: >-
      Now `shop` gets such a budget too.
    ko: >-
      이제 `shop`에도 같은 버짓을 만듭니다.
  answer:
    en: >-
      For preemption a budget is only a wish. When every candidate breaks one, it goes ahead.
    ko: >-
      선점에서 버짓은 희망 사항일 뿐입니다. 모든 후보가 버짓을 어기면 그대로 진행합니다.
  add:
  - {kind: PodDisruptionBudget, metadata: {name: shop}, spec: {minAvailable: 1, selector: {matchLabels: {app: shop}}}}
  pod: pay
  view: preemption
  expect: {pay: {lands: [east], says: breaks the PodDisruptionBudget}}
- text:
    en: >-
      `audit` has the highest priority of all, 2000, with `preemptionPolicy: Never`. It also needs 2 CPUs.
    ko: >-
      `audit`의 우선순위는 가장 높은 2000이지만 `preemptionPolicy: Never`입니다. 이 파드도 CPU
      2개가 필요합니다.
  answer:
    en: >-
      It stands first in the queue, and gets the next room that comes free, but it evicts nobody.
    ko: >-
      큐의 맨 앞에 서서 다음에 나는 자리를 차지하지만 아무도 축출하지 않습니다.
  add:
  - {kind: Pod, metadata: {name: audit}, spec: {priorityClassName: polite, containers: [{resources: {requests: {cpu: "2"}}}]}}
  pod: audit
  view: preemption
  expect: {audit: {outcome: Unschedulable, place: 1, says: preemptionPolicy=Never}}
