<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>QObject</name>
    <message>
        <source>&amp;Copy the table</source>
        <translation>표 복사(&amp;C)</translation>
    </message>
    <message>
        <source>Export the chart</source>
        <translation>차트 내보내기</translation>
    </message>
    <message>
        <source>The file could not be written.</source>
        <translation>파일을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>&amp;Export the chart…</source>
        <translation>차트 내보내기(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>must be at least %1, not %2</source>
        <translation>%1 이상이어야 하는데 %2입니다</translation>
    </message>
    <message>
        <source>must be from %1 to %2, not %3</source>
        <translation>%1에서 %2 사이여야 하는데 %3입니다</translation>
    </message>
    <message>
        <source>`%1` is not one of %2</source>
        <translation>`%1`은(는) %2 중 하나가 아닙니다</translation>
    </message>
    <message>
        <source>%1: write `%2`</source>
        <translation>%1: `%2`(으)로 쓰세요</translation>
    </message>
    <message>
        <source>`%1` is not a duration such as 30s</source>
        <translation>`%1`은(는) 30s 같은 기간이 아닙니다</translation>
    </message>
    <message>
        <source>not valid YAML: this does not belong to the document before it</source>
        <translation>올바른 YAML이 아닙니다: 이 부분은 앞 문서에 속하지 않습니다</translation>
    </message>
    <message>
        <source>this key starts with a no-break space (U+00A0)</source>
        <translation>이 키는 줄 바꿈 없는 공백(U+00A0)으로 시작합니다</translation>
    </message>
    <message>
        <source>YAML reads the key `%1` as `%2`: put it in quotes</source>
        <translation>YAML은 키 `%1`을(를) `%2`(으)로 읽습니다: 따옴표로 감싸세요</translation>
    </message>
    <message>
        <source>it counts or trims characters in text that is not ASCII</source>
        <translation>ASCII가 아닌 텍스트에서 문자를 세거나 잘라 냄</translation>
    </message>
    <message>
        <source>%1 is not a folder of yours alone, so the window cannot be reached through it</source>
        <translation>%1은(는) 본인 전용 폴더가 아니어서 이를 통해 창에 연결할 수 없습니다</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Force-delete the terminating %1, if it is stuck</source>
        <translation>종료 중인 %1이(가) 멈춰 있다면 강제 삭제</translation>
    </message>
    <message>
        <source>The clean-up behind the finalizers of %1 is skipped.</source>
        <translation>%1의 파이널라이저가 맡은 정리 작업을 건너뜁니다.</translation>
    </message>
    <message>
        <source>Its containers get no time to finish, and may run on for a while unseen.</source>
        <translation>컨테이너에 마무리할 시간을 주지 않으며, 한동안 보이지 않게 계속 실행될 수 있습니다.</translation>
    </message>
    <message>
        <source>`%1` cannot be given to kubectl as a name</source>
        <translation>`%1`은(는) kubectl에 이름으로 넘길 수 없습니다</translation>
    </message>
    <message>
        <source>`%1` has no effect: write it like `%1:NoSchedule`</source>
        <translation>`%1`에 effect가 없습니다: `%1:NoSchedule`처럼 쓰세요</translation>
    </message>
    <message>
        <source>there is a taint %1:%2 already: add --overwrite</source>
        <translation>테인트 %1:%2이(가) 이미 있습니다: --overwrite를 추가하세요</translation>
    </message>
    <message>
        <source>another region</source>
        <translation>다른 리전</translation>
    </message>
    <message>
        <source>the zone %1</source>
        <translation>존 %1</translation>
    </message>
    <message>
        <source>`%1` is neither a number nor a percentage</source>
        <translation>`%1`은(는) 숫자도 백분율도 아닙니다</translation>
    </message>
    <message>
        <source>%1 replicas are more than the limit of %2</source>
        <translation>레플리카 %1개는 한도 %2개를 넘습니다</translation>
    </message>
    <message>
        <source>There is no context to connect to: neither KUBECONFIG nor ~/.kube/config has one.</source>
        <translation>연결할 컨텍스트가 없습니다. KUBECONFIG에도 ~/.kube/config에도 없습니다.</translation>
    </message>
    <message>
        <source>%1 exists already: its pods stay, as no rollout is played</source>
        <translation>%1이(가) 이미 있습니다: 롤아웃은 재현하지 않으므로 파드는 그대로입니다</translation>
    </message>
    <message>
        <source>replaces the %1 that was there</source>
        <translation>기존 %1을(를) 대체합니다</translation>
    </message>
    <message>
        <source>no %1 with name %2 was found</source>
        <translation>no %1 with name %2 was found</translation>
    </message>
    <message>
        <source>spec.%1 differs from what %2 gives: leave it out, and name a class in `priorityClassName`</source>
        <translation>spec.%1이(가) %2의 값과 다릅니다: 이 필드를 빼고 `priorityClassName`에 클래스를 지정하세요</translation>
    </message>
    <message>
        <source>spec.overhead can only come from a RuntimeClass: leave it out</source>
        <translation>spec.overhead는 RuntimeClass에서만 올 수 있습니다: 빼세요</translation>
    </message>
    <message>
        <source>spec.nodeSelector conflicts with %1, which needs %2=%3</source>
        <translation>spec.nodeSelector가 %2=%3을(를) 요구하는 %1과(와) 충돌합니다</translation>
    </message>
    <message>
        <source>%1 sets a %2 %3 of %4, but %5 has no %6</source>
        <translation>%1은(는) %2 %3을(를) %4(으)로 정하지만 %5에는 %6이(가) 없습니다</translation>
    </message>
    <message>
        <source>%1 sets a %2 %3 of %4, but the %6 of %5 is %7</source>
        <translation>%1은(는) %2 %3을(를) %4(으)로 정하지만 %5의 %6은(는) %7입니다</translation>
    </message>
    <message>
        <source>%1 needs the %2 limit of %3 to be set, and at most %4 times its request</source>
        <translation>%1에 따르면 %3의 %2 제한을 설정해야 하며 요청의 %4배 이하여야 합니다</translation>
    </message>
    <message>
        <source>the container %1</source>
        <translation>컨테이너 %1</translation>
    </message>
    <message>
        <source>the pod</source>
        <translation>파드</translation>
    </message>
    <message>
        <source>unknown resource: write `cpu`, `memory`, `ephemeral-storage` or a name with a domain, such as `nvidia.com/gpu`</source>
        <translation>알 수 없는 리소스: `cpu`, `memory`, `ephemeral-storage` 또는 `nvidia.com/gpu`처럼 도메인이 있는 이름을 쓰세요</translation>
    </message>
    <message>
        <source>must not be negative, and must be whole for an extended resource</source>
        <translation>음수일 수 없고, 확장 리소스는 정수여야 합니다</translation>
    </message>
    <message>
        <source>the request %1 is above the limit %2: lower it, or raise the limit</source>
        <translation>요청 %1이(가) 제한 %2보다 큽니다: 요청을 낮추거나 제한을 높이세요</translation>
    </message>
    <message>
        <source>this resource cannot be overcommitted: set the same amount under `limits`</source>
        <translation>이 리소스는 오버커밋할 수 없습니다: `limits`에 같은 양을 설정하세요</translation>
    </message>
    <message>
        <source>must equal `containerPort` when `hostNetwork` is true</source>
        <translation>`hostNetwork`가 true이면 `containerPort`와 같아야 합니다</translation>
    </message>
    <message>
        <source>a pod needs at least one of `containers`</source>
        <translation>파드에는 `containers`가 하나 이상 필요합니다</translation>
    </message>
    <message>
        <source>cannot be set while there are `schedulingGates`</source>
        <translation>`schedulingGates`가 있는 동안에는 설정할 수 없습니다</translation>
    </message>
    <message>
        <source>does not match the labels of the template</source>
        <translation>템플릿의 레이블과 일치하지 않습니다</translation>
    </message>
    <message>
        <source>a name has only lower-case letters, digits, `-` and `.`</source>
        <translation>이름에는 소문자, 숫자, `-`, `.`만 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>curly quotes are not quotes to YAML, so they are part of the name</source>
        <translation>둥근 따옴표는 YAML에서 따옴표가 아니므로 이름의 일부가 됩니다</translation>
    </message>
    <message>
        <source>has no value, so `kubectl apply` drops it: write `&quot;&quot;` for an empty one</source>
        <translation>값이 없어서 `kubectl apply`가 버립니다: 빈 값은 `&quot;&quot;`로 쓰세요</translation>
    </message>
    <message>
        <source>`%1` means %2 cores: a thousandth of a core is written `m`, as in `100m`</source>
        <translation>`%1`은(는) %2코어를 뜻합니다: 1000분의 1코어는 `100m`처럼 `m`으로 씁니다</translation>
    </message>
    <message>
        <source>`%1` is in thousandths of a byte: write `%2Mi`</source>
        <translation>`%1`은(는) 1000분의 1바이트 단위입니다: `%2Mi`로 쓰세요</translation>
    </message>
    <message>
        <source>this is only %1 bytes: add a unit, such as `Mi`</source>
        <translation>겨우 %1바이트입니다: `Mi` 같은 단위를 붙이세요</translation>
    </message>
    <message>
        <source>%1 belongs to a DaemonSet, which has one pod for each node</source>
        <translation>%1은(는) 노드마다 파드를 하나씩 두는 DaemonSet에 속합니다</translation>
    </message>
    <message>
        <source>No more copies fit.</source>
        <translation>복제본이 더 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>1 more copy fits</source>
        <translation>복제본 1개 더 가능</translation>
    </message>
    <message>
        <source>%1 more copies fit</source>
        <translation>복제본 %1개 더 가능</translation>
    </message>
    <message>
        <source>%1, on %2.</source>
        <translation>%1, 위치: %2.</translation>
    </message>
    <message>
        <source>At least %1, on %2.</source>
        <translation>최소 %1, 위치: %2.</translation>
    </message>
    <message>
        <source>The count stopped at its limit of %1.</source>
        <translation>한도 %1에서 세기를 멈췄습니다.</translation>
    </message>
    <message>
        <source>%1, %2 old</source>
        <translation>%1, %2 전</translation>
    </message>
    <message>
        <source>The cluster agrees (%1)</source>
        <translation>클러스터의 기록과 일치 (%1)</translation>
    </message>
    <message>
        <source>The cluster disagrees (%1)</source>
        <translation>클러스터의 기록과 불일치 (%1)</translation>
    </message>
    <message>
        <source>no such node</source>
        <translation>그런 노드 없음</translation>
    </message>
    <message>
        <source>now on %1: %2</source>
        <translation>현재 %1에서: %2</translation>
    </message>
    <message>
        <source>before on %1: %2</source>
        <translation>이전 %1에서: %2</translation>
    </message>
    <message>
        <source>the lead of %1 over %2 in %3 goes from %4 to %5</source>
        <translation>%3에서 %1이(가) %2에 앞선 점수가 %4에서 %5(으)로 바뀜</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>No pod fares otherwise</source>
        <translation>결과가 달라지는 파드 없음</translation>
    </message>
    <message>
        <source>can now be placed</source>
        <translation>배치 가능해짐</translation>
    </message>
    <message>
        <source>would go elsewhere</source>
        <translation>다른 곳으로 감</translation>
    </message>
    <message>
        <source>would be gone</source>
        <translation>사라짐</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Some objects may be missing, as %1 could not be read</source>
        <translation>%1을(를) 읽지 못해 일부 오브젝트가 빠졌을 수 있습니다</translation>
    </message>
    <message>
        <source>no node was judged</source>
        <translation>어떤 노드도 판정하지 못했습니다</translation>
    </message>
    <message>
        <source>the victims may differ</source>
        <translation>희생 파드가 다를 수 있습니다</translation>
    </message>
    <message>
        <source>The server forbids or does not serve %1, so %2</source>
        <translation>서버가 %1을(를) 금지하거나 제공하지 않아 %2</translation>
    </message>
    <message>
        <source>The dump has no %1, so %2</source>
        <translation>덤프에 %1이(가) 없어 %2</translation>
    </message>
    <message>
        <source>nodes may be fuller than they look</source>
        <translation>노드가 보이는 것보다 더 차 있을 수 있습니다</translation>
    </message>
    <message>
        <source>The dump has only a sample of the pods, so %1</source>
        <translation>덤프에 파드가 일부 표본만 있어 %1</translation>
    </message>
    <message>
        <source>The server shows the pods of only the namespace %1, so %2</source>
        <translation>서버가 네임스페이스 %1의 파드만 보여 주므로 %2</translation>
    </message>
    <message>
        <source>The dump has the pods of only some namespaces (%1), so %2</source>
        <translation>덤프에 일부 네임스페이스(%1)의 파드만 있어 %2</translation>
    </message>
    <message>
        <source>a namespaceSelector finds none</source>
        <translation>namespaceSelector가 아무것도 찾지 못합니다</translation>
    </message>
    <message>
        <source>default spreading may score otherwise</source>
        <translation>기본 분배 점수가 다를 수 있습니다</translation>
    </message>
    <message>
        <source>No controller ran here, while a real cluster may soon create or bind the claim %1</source>
        <translation>여기서는 컨트롤러가 실행되지 않았지만 실제 클러스터는 곧 클레임 %1을(를) 만들거나 바인딩할 수 있습니다</translation>
    </message>
    <message>
        <source>its volumes were not fully checked</source>
        <translation>볼륨을 완전히 검사하지 못했습니다</translation>
    </message>
    <message>
        <source>attach limits were not checked</source>
        <translation>연결 한도를 검사하지 못했습니다</translation>
    </message>
    <message>
        <source>its devices were not fully checked</source>
        <translation>디바이스를 완전히 검사하지 못했습니다</translation>
    </message>
    <message>
        <source>The admission webhooks of %1 were not run, and may change or refuse it</source>
        <translation>%1의 어드미션 웹훅은 실행하지 않았으며, 파드를 바꾸거나 거부할 수 있습니다</translation>
    </message>
    <message>
        <source>It is bound to %1.</source>
        <translation>%1에 바인딩되어 있습니다.</translation>
    </message>
    <message>
        <source>cordon</source>
        <translation>코든</translation>
    </message>
    <message>
        <source>node name</source>
        <translation>노드 이름</translation>
    </message>
    <message>
        <source>taints</source>
        <translation>테인트</translation>
    </message>
    <message>
        <source>node affinity</source>
        <translation>노드 어피니티</translation>
    </message>
    <message>
        <source>host ports</source>
        <translation>호스트 포트</translation>
    </message>
    <message>
        <source>resources</source>
        <translation>리소스</translation>
    </message>
    <message>
        <source>attach limit</source>
        <translation>연결 한도</translation>
    </message>
    <message>
        <source>volumes</source>
        <translation>볼륨</translation>
    </message>
    <message>
        <source>volume zone</source>
        <translation>볼륨 존</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>분배</translation>
    </message>
    <message>
        <source>pod affinity</source>
        <translation>파드 어피니티</translation>
    </message>
    <message>
        <source>devices</source>
        <translation>디바이스</translation>
    </message>
    <message>
        <source>1 node refuses it</source>
        <translation>노드 1개가 거부</translation>
    </message>
    <message>
        <source>%1 nodes refuse it</source>
        <translation>노드 %1개가 거부</translation>
    </message>
    <message>
        <source>The same holds for %1 of %2.</source>
        <translation>%2의 %1가 모두 같은 상황입니다.</translation>
    </message>
    <message>
        <source>it breaks the fewest disruption budgets</source>
        <translation>어기는 버짓이 가장 적기</translation>
    </message>
    <message>
        <source>its most important victim has the lowest priority</source>
        <translation>가장 중요한 희생 파드의 우선순위가 가장 낮기</translation>
    </message>
    <message>
        <source>its victims are the fewest or have the lowest priorities in sum</source>
        <translation>희생 파드가 가장 적거나 우선순위 합이 가장 낮기</translation>
    </message>
    <message>
        <source>it has the fewest victims</source>
        <translation>희생 파드가 가장 적기</translation>
    </message>
    <message>
        <source>its victims are the youngest</source>
        <translation>희생 파드가 가장 최근에 시작했기</translation>
    </message>
    <message>
        <source>it comes first by name among equals, of which the real scheduler may choose any</source>
        <translation>동률인 후보(실제 스케줄러는 어느 것이든 고를 수 있음) 중 이름이 가장 앞서기</translation>
    </message>
    <message>
        <source>breaks more budgets</source>
        <translation>버짓을 더 많이 어김</translation>
    </message>
    <message>
        <source>has a more important victim</source>
        <translation>더 중요한 희생 파드가 있음</translation>
    </message>
    <message>
        <source>has a higher sum of priorities</source>
        <translation>우선순위 합이 더 큼</translation>
    </message>
    <message>
        <source>has more victims</source>
        <translation>희생 파드가 더 많음</translation>
    </message>
    <message>
        <source>has older victims</source>
        <translation>희생 파드가 더 오래됨</translation>
    </message>
    <message>
        <source>ties; the real scheduler may choose either</source>
        <translation>동률: 실제 스케줄러는 어느 쪽이든 고를 수 있음</translation>
    </message>
    <message>
        <source>Its nominated node %1 now has room, and wins without scores.</source>
        <translation>지명된 노드 %1에 이제 자리가 있어 점수 없이 선택됩니다.</translation>
    </message>
    <message>
        <source>It fits only on %1.</source>
        <translation>%1에만 적합합니다.</translation>
    </message>
    <message>
        <source>It fits on %1 of %2.</source>
        <translation>%2 중 %1개에 적합합니다.</translation>
    </message>
    <message>
        <source>The real scheduler stops looking once it has found %1 that fit, so it may choose another.</source>
        <translation>실제 스케줄러는 적합한 %1를 찾으면 탐색을 멈추므로 다른 노드를 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>It would evict %1 from %2.</source>
        <translation>%2에서 %1을(를) 축출하게 됩니다.</translation>
    </message>
    <message>
        <source>%1 (%2 disruptions allowed)</source>
        <translation>%1 (허용된 중단 %2회)</translation>
    </message>
    <message>
        <source>The real scheduler stops at about %1 candidates, drawn at random, so it may choose another.</source>
        <translation>실제 스케줄러는 무작위로 뽑은 후보 약 %1개에서 멈추므로 다른 노드를 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>Kubernetes %1 (%2), %3, %4</source>
        <translation>Kubernetes %1 (%2), %3, %4</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>It is being deleted, so the real scheduler passes over it.</source>
        <translation>삭제 중이므로 실제 스케줄러는 건너뜁니다.</translation>
    </message>
    <message>
        <source>evicts %1 on %2</source>
        <translation>%2에서 %1 축출</translation>
    </message>
    <message>
        <source>%1 (%2 fit)</source>
        <translation>%1 (%2개 적합)</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>%1 대기 중</translation>
    </message>
    <message>
        <source>a static pod, which the kubelet runs by itself</source>
        <translation>kubelet이 직접 실행하는 스태틱 파드</translation>
    </message>
    <message>
        <source>its manifest sets nodeName</source>
        <translation>매니페스트에 nodeName이 지정됨</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 refuses it: %2.</source>
        <translation>%1이(가) 거부합니다: %2.</translation>
    </message>
    <message>
        <source>%1 It would fit after evicting %2.</source>
        <translation>%1 %2을(를) 축출하면 들어갑니다.</translation>
    </message>
    <message>
        <source>The cycle ends in an error before %1 can be chosen.</source>
        <translation>%1을(를) 고르기 전에 사이클이 오류로 끝납니다.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2에서 %1</translation>
    </message>
    <message>
        <source>%1 is the node that it gets.</source>
        <translation>%1이(가) 바로 선택되는 노드입니다.</translation>
    </message>
    <message>
        <source>%1 ties for best, so the real scheduler may choose it.</source>
        <translation>%1은(는) 공동 1위이므로 실제 스케줄러가 고를 수도 있습니다.</translation>
    </message>
    <message>
        <source>%1 fits, but the nominated node %2 is tried first.</source>
        <translation>%1도 적합하지만 지명된 노드 %2을(를) 먼저 시도합니다.</translation>
    </message>
    <message>
        <source>%1 fits, but has %2 points to the %3 of %4: it loses %5.</source>
        <translation>%1도 적합하지만 %2점으로 %4(%3점)에 뒤집니다. 잃은 점수: %5.</translation>
    </message>
    <message>
        <source>there is no node named %1; the nearest is %2</source>
        <translation>%1(이)라는 노드는 없습니다. 가장 비슷한 이름은 %2입니다</translation>
    </message>
    <message>
        <source>there is no node named %1</source>
        <translation>%1(이)라는 노드는 없습니다</translation>
    </message>
    <message>
        <source>a LimitRange of its namespace</source>
        <translation>네임스페이스의 LimitRange</translation>
    </message>
    <message>
        <source>%1 for the init container %2</source>
        <translation>초기화 컨테이너 %2의 %1</translation>
    </message>
    <message>
        <source>%1 for the sidecar %2</source>
        <translation>사이드카 %2의 %1</translation>
    </message>
    <message>
        <source>%1 for the container %2</source>
        <translation>컨테이너 %2의 %1</translation>
    </message>
    <message>
        <source>%1 in its pod-level resources</source>
        <translation>파드 수준 리소스의 %1</translation>
    </message>
    <message>
        <source>%1 of its RuntimeClass&apos;s overhead</source>
        <translation>RuntimeClass 오버헤드 %1</translation>
    </message>
    <message>
        <source>does not satisfy %1</source>
        <translation>%1 불만족</translation>
    </message>
    <message>
        <source>the limit on pods</source>
        <translation>파드 수 한도</translation>
    </message>
    <message>
        <source>is at its limit of pods</source>
        <translation>파드 수 한도에 도달함</translation>
    </message>
    <message>
        <source>its request for %1 %2</source>
        <translation>%2 요청 %1</translation>
    </message>
    <message>
        <source>lacks %1</source>
        <translation>%1 부족</translation>
    </message>
    <message>
        <source>its nodeSelector %1</source>
        <translation>nodeSelector %1</translation>
    </message>
    <message>
        <source>its node affinity %1</source>
        <translation>노드 어피니티 %1</translation>
    </message>
    <message>
        <source>its DaemonSet</source>
        <translation>소속 DaemonSet</translation>
    </message>
    <message>
        <source>the profile&apos;s addedAffinity</source>
        <translation>프로파일의 addedAffinity</translation>
    </message>
    <message>
        <source>its claim %1</source>
        <translation>클레임 %1</translation>
    </message>
    <message>
        <source>has no volume for the claim %1</source>
        <translation>클레임 %1에 맞는 볼륨 없음</translation>
    </message>
    <message>
        <source>its volume %1 (claim %2) in %3</source>
        <translation>%3에 있는 볼륨 %1(클레임 %2)</translation>
    </message>
    <message>
        <source>its volumes</source>
        <translation>볼륨</translation>
    </message>
    <message>
        <source>cordons</source>
        <translation>코든</translation>
    </message>
    <message>
        <source>is cordoned</source>
        <translation>코든됨</translation>
    </message>
    <message>
        <source>has a taint that it does not tolerate</source>
        <translation>톨러레이트하지 않는 테인트가 있음</translation>
    </message>
    <message>
        <source>its host ports</source>
        <translation>호스트 포트</translation>
    </message>
    <message>
        <source>has its host port taken</source>
        <translation>호스트 포트가 사용 중임</translation>
    </message>
    <message>
        <source>its unshareable volume</source>
        <translation>공유할 수 없는 볼륨</translation>
    </message>
    <message>
        <source>finds its volume in use</source>
        <translation>볼륨이 사용 중임</translation>
    </message>
    <message>
        <source>the attach limit</source>
        <translation>연결 한도</translation>
    </message>
    <message>
        <source>is at its limit of attached volumes</source>
        <translation>볼륨 연결 한도에 도달함</translation>
    </message>
    <message>
        <source>the label that it spreads over</source>
        <translation>분배 기준 레이블</translation>
    </message>
    <message>
        <source>lacks the label that it spreads over</source>
        <translation>분배 기준 레이블이 없음</translation>
    </message>
    <message>
        <source>its spread constraint</source>
        <translation>분배 제약</translation>
    </message>
    <message>
        <source>would break its spread constraint</source>
        <translation>분배 제약을 어기게 됨</translation>
    </message>
    <message>
        <source>its pod affinity</source>
        <translation>파드 어피니티</translation>
    </message>
    <message>
        <source>is away from the pods that it must join</source>
        <translation>함께 있어야 할 파드와 떨어져 있음</translation>
    </message>
    <message>
        <source>pod anti-affinity</source>
        <translation>파드 안티어피니티</translation>
    </message>
    <message>
        <source>is ruled out by pod anti-affinity</source>
        <translation>파드 안티어피니티로 제외됨</translation>
    </message>
    <message>
        <source>its device claims</source>
        <translation>디바이스 클레임</translation>
    </message>
    <message>
        <source>cannot give it its devices</source>
        <translation>디바이스를 줄 수 없음</translation>
    </message>
    <message>
        <source>is refused by %1</source>
        <translation>%1에서 거부됨</translation>
    </message>
    <message>
        <source>%1 has its image, yet ImageLocality is 0 on every node, whatever its weight: %2 on %3 of %4 counts as %5, and scores start only above a floor of %6.</source>
        <translation>%1에 이미지가 있지만 가중치와 상관없이 ImageLocality는 모든 노드에서 0입니다. %4 중 %3개에 있는 %2은(는) %5(으)로 계산되는데, 점수는 하한 %6을(를) 넘어야 붙습니다.</translation>
    </message>
    <message>
        <source>outside the pod&apos;s node affinity (nodeAffinityPolicy: Honor)</source>
        <translation>파드의 노드 어피니티 범위 밖 (nodeAffinityPolicy: Honor)</translation>
    </message>
    <message>
        <source>behind a taint that it does not tolerate (nodeTaintsPolicy: Honor)</source>
        <translation>톨러레이트하지 않는 테인트가 있음 (nodeTaintsPolicy: Honor)</translation>
    </message>
    <message>
        <source>lacks the key of another constraint</source>
        <translation>다른 제약의 키가 없음</translation>
    </message>
    <message>
        <source>(no label)</source>
        <translation>(레이블 없음)</translation>
    </message>
    <message>
        <source>%1 without the label %2</source>
        <translation>레이블 %2이(가) 없는 %1</translation>
    </message>
    <message>
        <source>Default spread: %1</source>
        <translation>기본 분배: %1</translation>
    </message>
    <message>
        <source>Spread: %1</source>
        <translation>분배: %1</translation>
    </message>
    <message>
        <source>Counts the pods that match %1.</source>
        <translation>%1에 일치하는 파드를 셉니다.</translation>
    </message>
    <message>
        <source>With fewer domains than minDomains (%1), the minimum is taken as 0.</source>
        <translation>도메인 수가 minDomains(%1)보다 적어 최솟값을 0으로 봅니다.</translation>
    </message>
    <message>
        <source>The emptiest domain has %1.</source>
        <translation>가장 적은 도메인에는 %1개가 있습니다.</translation>
    </message>
    <message>
        <source>With this pod, a domain may hold at most %1.</source>
        <translation>이 파드를 포함해 도메인마다 최대 %1개까지 가능합니다.</translation>
    </message>
    <message>
        <source>Fuller domains only score lower.</source>
        <translation>더 많이 찬 도메인은 점수만 낮아집니다.</translation>
    </message>
    <message>
        <source>skew %1, within maxSkew</source>
        <translation>스큐 %1, maxSkew 이내</translation>
    </message>
    <message>
        <source>skew %1, over maxSkew</source>
        <translation>스큐 %1, maxSkew 초과</translation>
    </message>
    <message>
        <source>%1, because of minDomains</source>
        <translation>%1 (minDomains 때문)</translation>
    </message>
    <message>
        <source>adds %1 to the raw score</source>
        <translation>원점수에 %1 더함</translation>
    </message>
    <message>
        <source>the first pod of its group may go anywhere</source>
        <translation>그룹의 첫 파드는 어디든 갈 수 있음</translation>
    </message>
    <message>
        <source>a matching pod runs here</source>
        <translation>일치하는 파드가 있음</translation>
    </message>
    <message>
        <source>no matching pod runs here</source>
        <translation>일치하는 파드가 없음</translation>
    </message>
    <message>
        <source>Affinity: %1</source>
        <translation>어피니티: %1</translation>
    </message>
    <message>
        <source>Anti-affinity: %1</source>
        <translation>안티어피니티: %1</translation>
    </message>
    <message>
        <source>a pod here keeps it out</source>
        <translation>이곳의 파드가 막음</translation>
    </message>
    <message>
        <source>Other pods&apos; anti-affinity: %1</source>
        <translation>다른 파드의 안티어피니티: %1</translation>
    </message>
    <message>
        <source>Counts the pods whose own anti-affinity selects this one.</source>
        <translation>안티어피니티로 이 파드를 선택하는 파드를 셉니다.</translation>
    </message>
    <message>
        <source>Running: %1 by %2</source>
        <translation>실행 중: %1, %2 기준</translation>
    </message>
    <message>
        <source>%1 of it run now, with a skew of %2.</source>
        <translation>지금 %1가 실행 중이며 스큐는 %2입니다.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 외 %2개</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>fits on %1</source>
        <translation>%1개 적합</translation>
    </message>
    <message>
        <source>Number %1 of %2 by %3, with priority %4.</source>
        <translation>%3 기준 %2개 중 %1번째이며 우선순위는 %4입니다.</translation>
    </message>
    <message>
        <source>%1 ranks that pod higher</source>
        <translation>%1이(가) 그 파드를 더 앞에 둡니다</translation>
    </message>
    <message>
        <source>that pod has priority %1</source>
        <translation>그 파드의 우선순위는 %1입니다</translation>
    </message>
    <message>
        <source>that pod is older by %1</source>
        <translation>그 파드가 %1 더 오래되었습니다</translation>
    </message>
    <message>
        <source>they are equally old, so their names decide</source>
        <translation>생성 시각이 같아 이름순입니다</translation>
    </message>
    <message>
        <source>%1 It follows %2: %3.</source>
        <translation>%1 %2 다음입니다: %3.</translation>
    </message>
    <message>
        <source>refuses %1, leaving %2</source>
        <translation>%1 거부, %2개 남음</translation>
    </message>
    <message>
        <source>from %1 to %2, with weight %3</source>
        <translation>%1부터 %2까지, 가중치 %3</translation>
    </message>
    <message>
        <source>has nothing to do for this pod</source>
        <translation>이 파드에는 할 일 없음</translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation>우선순위 %1</translation>
    </message>
    <message>
        <source>binds it to %1</source>
        <translation>%1에 바인딩</translation>
    </message>
    <message>
        <source>In cycle %1 of the simulation:</source>
        <translation>시뮬레이션의 %1번째 사이클에서:</translation>
    </message>
    <message>
        <source>the extender&apos;s answer</source>
        <translation>익스텐더의 응답</translation>
    </message>
    <message>
        <source>%1: %2 of %3 taken, and it asks %4</source>
        <translation>%1: %3 중 %2 차지, 요청 %4</translation>
    </message>
    <message>
        <source>there is a node named %1 already</source>
        <translation>%1(이)라는 노드가 이미 있습니다</translation>
    </message>
    <message>
        <source>DaemonSets put %1 on %2.</source>
        <translation>DaemonSet이 %2에 %1를 둡니다.</translation>
    </message>
    <message>
        <source>unknown flag `%1`</source>
        <translation>알 수 없는 플래그 `%1`</translation>
    </message>
    <message>
        <source>`%1` needs a value</source>
        <translation>`%1`에는 값이 필요합니다</translation>
    </message>
    <message>
        <source>`--%1` is required</source>
        <translation>`--%1`이(가) 필요합니다</translation>
    </message>
    <message>
        <source>`--%1` takes a number from %2 to %3</source>
        <translation>`--%1`에는 %2에서 %3 사이의 수를 쓰세요</translation>
    </message>
    <message>
        <source>`--%1` takes KEY=VALUE, not `%2`</source>
        <translation>`--%1`에는 `%2`이(가) 아니라 KEY=VALUE를 쓰세요</translation>
    </message>
    <message>
        <source>`%1` is not a kind that scheduling reads</source>
        <translation>`%1`은(는) 스케줄링이 읽는 kind가 아닙니다</translation>
    </message>
    <message>
        <source>the name and the namespace of %1 cannot change</source>
        <translation>%1의 이름과 네임스페이스는 바꿀 수 없습니다</translation>
    </message>
    <message>
        <source>On a real cluster %1 is deleted and created again, as most of a pod&apos;s spec cannot be patched.</source>
        <translation>파드 spec은 대부분 패치할 수 없으므로 실제 클러스터에서는 %1을(를) 삭제하고 다시 만듭니다.</translation>
    </message>
    <message>
        <source>Its %1 go with it.</source>
        <translation>그 안의 %1도 함께 사라집니다.</translation>
    </message>
    <message>
        <source>The budget %1 lets %2 be disrupted.</source>
        <translation>버짓 %1은(는) %2의 중단을 허용합니다.</translation>
    </message>
    <message>
        <source>Replaced, and back in the queue: %1.</source>
        <translation>대체되어 큐로 돌아감: %1.</translation>
    </message>
    <message>
        <source>Gone for good, having no owner: %1.</source>
        <translation>소유자가 없어 완전히 사라짐: %1.</translation>
    </message>
    <message>
        <source>Nothing changes.</source>
        <translation>바뀌는 것이 없습니다.</translation>
    </message>
    <message>
        <source>give KEY=VALUE, or KEY- to remove one</source>
        <translation>KEY=VALUE를 쓰거나, 지우려면 KEY-를 쓰세요</translation>
    </message>
    <message>
        <source>`%1` is neither KEY=VALUE nor KEY-</source>
        <translation>`%1`은(는) KEY=VALUE도 KEY-도 아닙니다</translation>
    </message>
    <message>
        <source>%1 has %2=%3 already: add --overwrite</source>
        <translation>%1에 %2=%3이(가) 이미 있습니다: --overwrite를 추가하세요</translation>
    </message>
    <message>
        <source>%1 has no replicas</source>
        <translation>%1에는 replicas가 없습니다</translation>
    </message>
    <message>
        <source>give --requests or --limits, such as `--requests=cpu=500m`</source>
        <translation>`--requests=cpu=500m`처럼 --requests나 --limits를 지정하세요</translation>
    </message>
    <message>
        <source>%1 has no container named %2</source>
        <translation>%1에는 %2(이)라는 컨테이너가 없습니다</translation>
    </message>
    <message>
        <source>a patch is a mapping, or with `--type=json` a list of operations</source>
        <translation>패치는 매핑이거나, `--type=json`일 때는 연산 목록입니다</translation>
    </message>
    <message>
        <source>the path `%1` must name a field, as `/spec/replicas` does</source>
        <translation>경로 `%1`은(는) `/spec/replicas`처럼 필드를 가리켜야 합니다</translation>
    </message>
    <message>
        <source>there is nothing at `%1`</source>
        <translation>`%1`에는 아무것도 없습니다</translation>
    </message>
    <message>
        <source>the test of `%1` failed</source>
        <translation>`%1`의 test가 실패했습니다</translation>
    </message>
    <message>
        <source>Gone, being tied to that node: %1.</source>
        <translation>그 노드에 묶여 있어 사라짐: %1.</translation>
    </message>
    <message>
        <source>Evicted from %1 at once: %2.</source>
        <translation>%1에서 즉시 축출: %2.</translation>
    </message>
    <message>
        <source>The DaemonSet %1 now wants a pod on %2.</source>
        <translation>DaemonSet %1이(가) 이제 %2에 파드를 두려 합니다.</translation>
    </message>
    <message>
        <source>The DaemonSet %1 takes its pod off %2.</source>
        <translation>DaemonSet %1이(가) %2에서 파드를 내립니다.</translation>
    </message>
    <message>
        <source>kubectl would want --%1, because of %2.</source>
        <translation>%2 때문에 kubectl은 --%1을(를) 요구합니다.</translation>
    </message>
    <message>
        <source>give a taint, such as `dedicated=gpu:NoSchedule`, or `dedicated-` to remove one</source>
        <translation>`dedicated=gpu:NoSchedule` 같은 테인트를 쓰거나, 지우려면 `dedicated-`를 쓰세요</translation>
    </message>
    <message>
        <source>there is no taint `%1` to remove</source>
        <translation>지울 테인트 `%1`이(가) 없습니다</translation>
    </message>
    <message>
        <source>give a pod and a node</source>
        <translation>파드와 노드를 지정하세요</translation>
    </message>
    <message>
        <source>%1 is not waiting for a Binding: it has a node or a gate, or was refused</source>
        <translation>%1은(는) Binding을 기다리지 않습니다: 노드나 게이트가 있거나 거부되었습니다</translation>
    </message>
    <message>
        <source>%1 is bound to %2. A Binding asks no filter.</source>
        <translation>%1이(가) %2에 바인딩되었습니다. Binding은 필터를 거치지 않습니다.</translation>
    </message>
    <message>
        <source>an edit is played again, so it needs a file and cannot read standard input</source>
        <translation>편집은 다시 재생되므로 파일이 필요하며 표준 입력은 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>give one name</source>
        <translation>이름을 하나 지정하세요</translation>
    </message>
    <message>
        <source>%1 exists already</source>
        <translation>%1이(가) 이미 있습니다</translation>
    </message>
    <message>
        <source>%1 %2 of %3</source>
        <translation>%1 %3 중 %2</translation>
    </message>
    <message>
        <source>A quota refuses only pods that are created from now on. In use already: %1.</source>
        <translation>쿼터는 지금부터 만들어지는 파드만 거부합니다. 이미 사용 중: %1.</translation>
    </message>
    <message>
        <source>`%1` needs a shell: give one command at a time</source>
        <translation>`%1`에는 셸이 필요합니다: 명령을 한 번에 하나씩 입력하세요</translation>
    </message>
    <message>
        <source>this works on %1, not on `%2`</source>
        <translation>이 명령은 `%2`이(가) 아니라 %1에 씁니다</translation>
    </message>
    <message>
        <source>there is no %1 named %2</source>
        <translation>%2(이)라는 %1이(가) 없음</translation>
    </message>
    <message>
        <source>%1 in the namespace %2: choose %3 with -n</source>
        <translation>네임스페이스 %2에 %1: -n으로 %3을(를) 고르세요</translation>
    </message>
    <message>
        <source>%1; the nearest is %2</source>
        <translation>%1. 가장 비슷한 이름은 %2입니다</translation>
    </message>
    <message>
        <source>name the %1, or pick them with -l</source>
        <translation>%1의 이름을 쓰거나 -l로 고르세요</translation>
    </message>
    <message>
        <source>name an object, such as `node/worker-1`</source>
        <translation>`node/worker-1`처럼 오브젝트를 지정하세요</translation>
    </message>
    <message>
        <source>give names or a selector, not both</source>
        <translation>이름과 셀렉터 중 하나만 지정하세요</translation>
    </message>
    <message>
        <source>an edit starts with one of %1</source>
        <translation>편집은 다음 중 하나로 시작합니다: %1</translation>
    </message>
    <message>
        <source>cannot apply `%1`: %2</source>
        <translation>`%1`을(를) 적용할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>%1 is deleted</source>
        <translation>%1 삭제됨</translation>
    </message>
    <message>
        <source>%1 is created</source>
        <translation>%1 생성됨</translation>
    </message>
    <message>
        <source>%1: %2 gains %3</source>
        <translation>%1: %2에 %3 추가</translation>
    </message>
    <message>
        <source>%1: %2 loses %3</source>
        <translation>%1: %2에서 %3 제거</translation>
    </message>
    <message>
        <source>%1: %2 goes from %3 to %4</source>
        <translation>%1: %2이(가) %3에서 %4(으)로 바뀜</translation>
    </message>
    <message>
        <source>A Job&apos;s template cannot be patched, so on a real cluster %1 must be recreated.</source>
        <translation>Job의 템플릿은 패치할 수 없으므로 실제 클러스터에서는 %1을(를) 다시 만들어야 합니다.</translation>
    </message>
    <message>
        <source>%1 rolls out, which restarts its %2 on nodes.</source>
        <translation>%1이(가) 롤아웃되어 노드에 있는 %2가 재시작됩니다.</translation>
    </message>
    <message>
        <source>Pods of %1 that have a node keep the old template until they are deleted.</source>
        <translation>노드에 있는 %1의 파드는 삭제될 때까지 이전 템플릿을 유지합니다.</translation>
    </message>
    <message>
        <source>The rollout stops %1 before a new pod is ready, so %2 runs below its %3 replicas for a while.</source>
        <translation>롤아웃이 새 파드가 준비되기 전에 %1를 멈추므로 %2은(는) 한동안 레플리카 %3개보다 적게 실행됩니다.</translation>
    </message>
    <message>
        <source>%1 gains %2.</source>
        <translation>%1에 %2가 늘어납니다.</translation>
    </message>
    <message>
        <source>%1 stops %2.</source>
        <translation>%1이(가) %2을(를) 멈춥니다.</translation>
    </message>
    <message>
        <source>Its pods go with it: %1.</source>
        <translation>파드도 함께 사라집니다: %1.</translation>
    </message>
    <message>
        <source>Use the claim %1 instead of %2</source>
        <translation>클레임 %2 대신 %1 사용</translation>
    </message>
    <message>
        <source>It then shares whatever %1 holds.</source>
        <translation>그러면 %1에 든 내용을 공유하게 됩니다.</translation>
    </message>
    <message>
        <source>Copy the data of the claim %1 to a volume in %2</source>
        <translation>클레임 %1의 데이터를 %2의 볼륨으로 복사</translation>
    </message>
    <message>
        <source>kubectl cannot move a disk: restore a snapshot of %1 there, and bind the claim to the copy.</source>
        <translation>kubectl로는 디스크를 옮길 수 없습니다. 그곳에 %1의 스냅샷을 복원하고 클레임을 복사본에 바인딩하세요.</translation>
    </message>
    <message>
        <source>Stop %1, which has %2</source>
        <translation>%2을(를) 쓰고 있는 %1 중지</translation>
    </message>
    <message>
        <source>Recreate the claim %1 with WaitForFirstConsumer binding, which LOSES ITS DATA</source>
        <translation>클레임 %1을(를) WaitForFirstConsumer 바인딩으로 다시 만들기 (데이터가 사라집니다)</translation>
    </message>
    <message>
        <source>The data on %1 is lost: the pod starts on an empty volume, made where it lands.</source>
        <translation>%1의 데이터가 사라집니다. 파드는 배치된 곳에 새로 만든 빈 볼륨으로 시작합니다.</translation>
    </message>
    <message>
        <source>A class&apos;s binding mode cannot be patched, so %1 must be recreated first.</source>
        <translation>클래스의 바인딩 모드는 패치할 수 없으므로 %1부터 다시 만들어야 합니다.</translation>
    </message>
    <message>
        <source>Detach the leftover VolumeAttachment %1 from %2</source>
        <translation>%2에 남은 VolumeAttachment %1 분리</translation>
    </message>
    <message>
        <source>The volume is detached and keeps its data. No pod in the dump uses it there, but check that it is unmounted.</source>
        <translation>볼륨은 분리되고 데이터는 유지됩니다. 덤프에는 그곳에서 이를 쓰는 파드가 없지만 마운트가 해제되었는지 확인하세요.</translation>
    </message>
    <message>
        <source>the volume</source>
        <translation>볼륨</translation>
    </message>
    <message>
        <source>the devices</source>
        <translation>디바이스</translation>
    </message>
    <message>
        <source>It fits as it is, so there is nothing to fix.</source>
        <translation>그대로 배치되므로 고칠 것이 없습니다.</translation>
    </message>
    <message>
        <source>No change that was tried places it.</source>
        <translation>시도한 변경 중 파드를 배치하는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Nothing safe places it.</source>
        <translation>안전한 해결책이 없습니다.</translation>
    </message>
    <message>
        <source>Label %1 with %2</source>
        <translation>%1에 레이블 %2 붙이기</translation>
    </message>
    <message>
        <source>Take the label %1 off %2</source>
        <translation>%2에서 레이블 %1 떼기</translation>
    </message>
    <message>
        <source>Any pod that asks for %1 may then land on %2, so the label must be true of it.</source>
        <translation>%1을(를) 요구하는 파드는 모두 %2에 올 수 있게 되므로 레이블이 사실과 맞아야 합니다.</translation>
    </message>
    <message>
        <source>New pods that ask for %1=%2 lose that node.</source>
        <translation>%1=%2을(를) 요구하는 새 파드는 그 노드를 쓸 수 없게 됩니다.</translation>
    </message>
    <message>
        <source>That taint protects the control plane or the cluster&apos;s add-ons from other pods.</source>
        <translation>이 테인트는 컨트롤 플레인이나 클러스터 애드온을 다른 파드로부터 보호합니다.</translation>
    </message>
    <message>
        <source>Take the taint %1 off %2</source>
        <translation>%2에서 테인트 %1 제거</translation>
    </message>
    <message>
        <source>Every pod may then land on %1.</source>
        <translation>그러면 모든 파드가 %1에 갈 수 있습니다.</translation>
    </message>
    <message>
        <source>Ask for %1 instead of %2</source>
        <translation>%2 대신 %1 요구</translation>
    </message>
    <message>
        <source>Stop asking for %1</source>
        <translation>%1 요구하지 않기</translation>
    </message>
    <message>
        <source>It may then land on nodes without %1.</source>
        <translation>그러면 %1이(가) 없는 노드에도 갈 수 있습니다.</translation>
    </message>
    <message>
        <source>Give it a preferred node affinity for %1</source>
        <translation>%1에 대한 preferred 노드 어피니티 추가</translation>
    </message>
    <message>
        <source>Pin it to %1</source>
        <translation>%1에 고정</translation>
    </message>
    <message>
        <source>It then stays Pending whenever %1 is full or gone.</source>
        <translation>그러면 %1이(가) 가득 차거나 없어질 때마다 Pending이 됩니다.</translation>
    </message>
    <message>
        <source>Spread over %1 instead of %2</source>
        <translation>%2 대신 %1 기준으로 분배</translation>
    </message>
    <message>
        <source>Lower minDomains to %1</source>
        <translation>minDomains를 %1(으)로 낮추기</translation>
    </message>
    <message>
        <source>Its pods no longer wait for %1 domains to exist.</source>
        <translation>파드가 더는 도메인 %1개가 생기기를 기다리지 않습니다.</translation>
    </message>
    <message>
        <source>Set nodeTaintsPolicy to Honor in its spread over %1</source>
        <translation>%1 분배의 nodeTaintsPolicy를 Honor로 설정</translation>
    </message>
    <message>
        <source>Domains whose nodes it may not use no longer count.</source>
        <translation>쓸 수 없는 노드만 있는 도메인은 더는 계산에 넣지 않습니다.</translation>
    </message>
    <message>
        <source>Raise maxSkew to %1 in its spread over %2</source>
        <translation>%2 분배의 maxSkew를 %1(으)로 높이기</translation>
    </message>
    <message>
        <source>Its pods may then be spread less evenly.</source>
        <translation>그러면 파드가 덜 고르게 분배될 수 있습니다.</translation>
    </message>
    <message>
        <source>Make its spread over %1 a preference (ScheduleAnyway)</source>
        <translation>%1 분배를 선호 사항(ScheduleAnyway)으로 바꾸기</translation>
    </message>
    <message>
        <source>Nothing then guarantees the spread.</source>
        <translation>그러면 분배가 보장되지 않습니다.</translation>
    </message>
    <message>
        <source>Join the pods of %1=%2 instead of %1=%3</source>
        <translation>%1=%3 대신 %1=%2 파드 곁으로 가기</translation>
    </message>
    <message>
        <source>Look for %1 in the namespace %2</source>
        <translation>네임스페이스 %2에서 %1 찾기</translation>
    </message>
    <message>
        <source>Make its affinity to %1 a preference</source>
        <translation>%1에 대한 어피니티를 선호 사항으로 바꾸기</translation>
    </message>
    <message>
        <source>It may then run away from those pods.</source>
        <translation>그러면 그 파드들과 떨어져 실행될 수 있습니다.</translation>
    </message>
    <message>
        <source>Keep it from %1 by node instead of by %2</source>
        <translation>%1과(와) %2 대신 노드 단위로 떨어뜨리기</translation>
    </message>
    <message>
        <source>They may then share a %1, and fail together.</source>
        <translation>그러면 같은 %1에 놓여 함께 장애를 겪을 수 있습니다.</translation>
    </message>
    <message>
        <source>Make its anti-affinity to %1 a preference</source>
        <translation>%1에 대한 안티어피니티를 선호 사항으로 바꾸기</translation>
    </message>
    <message>
        <source>They may then share a node, and fail together.</source>
        <translation>그러면 같은 노드에 놓여 함께 장애를 겪을 수 있습니다.</translation>
    </message>
    <message>
        <source>Give up the host port %1</source>
        <translation>호스트 포트 %1 포기</translation>
    </message>
    <message>
        <source>Clients must then reach it through a Service, not at its node&apos;s address.</source>
        <translation>그러면 클라이언트는 노드 주소가 아니라 Service로 접속해야 합니다.</translation>
    </message>
    <message>
        <source>%1 is gone</source>
        <translation>%1이(가) 사라짐</translation>
    </message>
    <message>
        <source>Also waiting, and then able to land on %1: %2.</source>
        <translation>함께 대기 중이며 %1에 갈 수 있게 되는 파드: %2.</translation>
    </message>
    <message>
        <source>Remove the scheduling gate %1</source>
        <translation>스케줄링 게이트 %1 제거</translation>
    </message>
    <message>
        <source>That overrides whoever set the gate, such as a job queue or a quota controller.</source>
        <translation>잡 큐나 쿼터 컨트롤러처럼 게이트를 건 쪽의 결정을 무시하게 됩니다.</translation>
    </message>
    <message>
        <source>Raise the quota %1 to %2</source>
        <translation>쿼터 %1을(를) %2(으)로 높이기</translation>
    </message>
    <message>
        <source>Any pod of the namespace may take the new allowance.</source>
        <translation>늘어난 허용량은 네임스페이스의 어떤 파드든 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Name the scheduler %1 instead of %2</source>
        <translation>스케줄러를 %2 대신 %1(으)로 지정</translation>
    </message>
    <message>
        <source>If %1 does run in this cluster, the pod loses what that scheduler gives it.</source>
        <translation>이 클러스터에서 %1이(가) 실제로 실행 중이라면 그 스케줄러의 기능을 잃습니다.</translation>
    </message>
    <message>
        <source>its %1 request to %2</source>
        <translation>%1 요청을 %2(으)로</translation>
    </message>
    <message>
        <source>the %1 request of %2 to %3</source>
        <translation>%2의 %1 요청을 %3(으)로</translation>
    </message>
    <message>
        <source>Lower %1</source>
        <translation>%1 낮추기</translation>
    </message>
    <message>
        <source>It is then guaranteed %1% less, and is throttled or evicted sooner if it uses more.</source>
        <translation>보장되는 양이 %1% 줄어, 그보다 많이 쓰면 더 일찍 스로틀링되거나 축출됩니다.</translation>
    </message>
    <message>
        <source>Its QoS class becomes Burstable, unless its limits are lowered too.</source>
        <translation>제한도 함께 낮추지 않으면 QoS 클래스가 Burstable이 됩니다.</translation>
    </message>
    <message>
        <source>%1 may be a share or a slice of a device, not a whole one.</source>
        <translation>%1은(는) 디바이스 전체가 아니라 그 일부일 수 있습니다.</translation>
    </message>
    <message>
        <source>Write %1Mi instead of %1m for the %2 of %3</source>
        <translation>%3의 %2을(를) %1m 대신 %1Mi로 쓰기</translation>
    </message>
    <message>
        <source>It then really takes that room, so full nodes refuse it.</source>
        <translation>그러면 실제로 그만큼 자리를 차지하므로 가득 찬 노드는 거부합니다.</translation>
    </message>
    <message>
        <source>Give it the higher PriorityClass %1 (%2)</source>
        <translation>더 높은 PriorityClass %1(%2) 지정</translation>
    </message>
    <message>
        <source>From then on it may evict any pod of a lower priority.</source>
        <translation>그때부터는 우선순위가 더 낮은 파드를 무엇이든 축출할 수 있습니다.</translation>
    </message>
    <message>
        <source>Delete %1 from %2</source>
        <translation>%2에서 %1 삭제</translation>
    </message>
    <message>
        <source>That breaks the PodDisruptionBudget %1.</source>
        <translation>이는 PodDisruptionBudget %1을(를) 어깁니다.</translation>
    </message>
    <message>
        <source>A replacement fits elsewhere, but may take the room back first.</source>
        <translation>대체 파드는 다른 곳에 들어가지만, 그 자리를 먼저 되찾아 갈 수도 있습니다.</translation>
    </message>
    <message>
        <source>Set maxUnavailable to %1 in the Deployment %2</source>
        <translation>Deployment %2의 maxUnavailable을 %1(으)로 설정</translation>
    </message>
    <message>
        <source>it may build a string of more than %1 bytes</source>
        <translation>%1바이트가 넘는 문자열을 만들 수 있음</translation>
    </message>
    <message>
        <source>it replaces an empty string</source>
        <translation>빈 문자열을 치환함</translation>
    </message>
    <message>
        <source>it takes more than %1 steps</source>
        <translation>%1단계보다 오래 걸림</translation>
    </message>
    <message>
        <source>it uses `%1`</source>
        <translation>`%1`을(를) 사용함</translation>
    </message>
    <message>
        <source>it calls `%1`</source>
        <translation>`%1`을(를) 호출함</translation>
    </message>
    <message>
        <source>it is longer than %1 bytes</source>
        <translation>%1바이트보다 긺</translation>
    </message>
    <message>
        <source>cannot read `%1` at character %2</source>
        <translation>%2번째 문자의 `%1`을(를) 읽을 수 없음</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>%1단계보다 깊게 중첩됨</translation>
    </message>
    <message>
        <source>`leaseDuration` must be longer than `renewDeadline`</source>
        <translation>`leaseDuration`은 `renewDeadline`보다 길어야 합니다</translation>
    </message>
    <message>
        <source>`podMaxBackoffSeconds` must be at least `podInitialBackoffSeconds`</source>
        <translation>`podMaxBackoffSeconds`는 `podInitialBackoffSeconds` 이상이어야 합니다</translation>
    </message>
    <message>
        <source>only one extender may bind</source>
        <translation>바인딩은 익스텐더 하나만 맡을 수 있습니다</translation>
    </message>
    <message>
        <source>%1 is managed twice</source>
        <translation>%1을(를) 두 곳에서 관리합니다</translation>
    </message>
    <message>
        <source>two profiles are named %1</source>
        <translation>이름이 %1인 프로파일이 두 개입니다</translation>
    </message>
    <message>
        <source>all profiles share one queue, so their `queueSort` must be the same</source>
        <translation>모든 프로파일이 큐 하나를 공유하므로 `queueSort`가 같아야 합니다</translation>
    </message>
    <message>
        <source>the extender names a victim with the UID %1, which is not on %2</source>
        <translation>익스텐더가 UID %1인 희생 파드를 지목했지만 %2에 없습니다</translation>
    </message>
    <message>
        <source>the extender did not return this node</source>
        <translation>익스텐더가 이 노드를 반환하지 않음</translation>
    </message>
    <message>
        <source>is not base64</source>
        <translation>base64가 아닙니다</translation>
    </message>
    <message>
        <source>cannot be combined with a certificate authority</source>
        <translation>인증 기관과 함께 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>an extender with a prioritizeVerb needs a positive `weight`</source>
        <translation>prioritizeVerb가 있는 익스텐더에는 양수 `weight`가 필요합니다</translation>
    </message>
    <message>
        <source>`%1` is not an extended resource such as example.com/widget</source>
        <translation>`%1`은(는) example.com/widget 같은 확장 리소스가 아닙니다</translation>
    </message>
    <message>
        <source>the profile turns off the %1 of %2, which its next step needs</source>
        <translation>프로파일이 다음 단계에 필요한 %2의 %1을(를) 끔</translation>
    </message>
    <message>
        <source>every node has 0</source>
        <translation>모든 노드가 0</translation>
    </message>
    <message>
        <source>%1 is configured twice</source>
        <translation>%1이(가) 두 번 설정되었습니다</translation>
    </message>
    <message>
        <source>%1 does not extend %2</source>
        <translation>%1은(는) %2을(를) 확장하지 않습니다</translation>
    </message>
    <message>
        <source>%1 is enabled twice for %2</source>
        <translation>%1이(가) %2에 두 번 활성화되었습니다</translation>
    </message>
    <message>
        <source>no %1 plugin is enabled: enable %2</source>
        <translation>활성화된 %1 플러그인이 없습니다: %2을(를) 켜세요</translation>
    </message>
    <message>
        <source>The profile enables %1, which is not modelled and did not run</source>
        <translation>프로파일이 %1을(를) 켰지만 모델링되지 않아 실행하지 않았습니다</translation>
    </message>
    <message>
        <source>%1 was not called, and may refuse or prefer nodes</source>
        <translation>%1을(를) 호출하지 않았으며, 노드를 거부하거나 선호할 수 있습니다</translation>
    </message>
    <message>
        <source>%1 failed at %2: %3</source>
        <translation>%1이(가) %2에서 실패했습니다: %3</translation>
    </message>
    <message>
        <source>%1, counting the nominated %2</source>
        <translation>%1 (지명된 %2 포함)</translation>
    </message>
    <message>
        <source>its name does not resolve. Check `server` in the kubeconfig, and your DNS or VPN.</source>
        <translation>이름을 확인할 수 없습니다. kubeconfig의 `server`와 DNS 또는 VPN을 확인하세요.</translation>
    </message>
    <message>
        <source>the connection was refused, or there is no route. Check that the cluster is running, and any VPN, tunnel or proxy.</source>
        <translation>연결이 거부되었거나 경로가 없습니다. 클러스터가 실행 중인지, 그리고 VPN, 터널, 프록시를 확인하세요.</translation>
    </message>
    <message>
        <source>its certificate expired on %1. It must be renewed, for example with `kubeadm certs renew`.</source>
        <translation>인증서가 %1에 만료되었습니다. `kubeadm certs renew` 등으로 갱신해야 합니다.</translation>
    </message>
    <message>
        <source>its certificate is from an unknown authority. Set `certificate-authority` in the kubeconfig.</source>
        <translation>알 수 없는 기관의 인증서입니다. kubeconfig에 `certificate-authority`를 설정하세요.</translation>
    </message>
    <message>
        <source>its certificate is from an unknown authority, not the kubeconfig&apos;s. If the cluster was rebuilt, fetch its kubeconfig again.</source>
        <translation>kubeconfig의 것이 아닌 알 수 없는 기관의 인증서입니다. 클러스터를 다시 만들었다면 kubeconfig를 새로 받으세요.</translation>
    </message>
    <message>
        <source>its certificate is for another host name. Use a name that it lists in `server`, or set `tls-server-name`.</source>
        <translation>다른 호스트 이름용 인증서입니다. 인증서에 있는 이름을 `server`에 쓰거나 `tls-server-name`을 설정하세요.</translation>
    </message>
    <message>
        <source>the server does not accept the credentials of the context %1 (401). Log in again, or fetch a new kubeconfig.</source>
        <translation>서버가 컨텍스트 %1의 자격 증명을 받아들이지 않습니다(401). 다시 로그인하거나 kubeconfig를 새로 받으세요.</translation>
    </message>
    <message>
        <source>%1 (403). Ask for the role schedscope-reader, or schedscope-scheduler to bind.</source>
        <translation>%1 (403). schedscope-reader 롤을, 바인딩하려면 schedscope-scheduler 롤을 요청하세요.</translation>
    </message>
    <message>
        <source>the client certificate of the context %1 expired on %2. Fetch a new kubeconfig.</source>
        <translation>컨텍스트 %1의 클라이언트 인증서가 %2에 만료되었습니다. kubeconfig를 새로 받으세요.</translation>
    </message>
    <message>
        <source>The context %1 sets insecure-skip-tls-verify, so anyone on the way could pose as the server and read your credentials.</source>
        <translation>컨텍스트 %1에 insecure-skip-tls-verify가 설정되어 있어, 중간의 누구든 서버를 사칭해 자격 증명을 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 does not answer as a Kubernetes API server. Check `server` in the kubeconfig.</source>
        <translation>%1이(가) Kubernetes API 서버처럼 응답하지 않습니다. kubeconfig의 `server`를 확인하세요.</translation>
    </message>
    <message>
        <source>the connection to %1 is read-only</source>
        <translation>%1 연결은 읽기 전용입니다</translation>
    </message>
    <message>
        <source>cannot reach %1: %2</source>
        <translation>%1에 연결할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>the credential plugin of the context %1 failed: %2</source>
        <translation>컨텍스트 %1의 자격 증명 플러그인이 실패했습니다: %2</translation>
    </message>
    <message>
        <source>%1 needs a terminal</source>
        <translation>%1에는 터미널이 필요합니다</translation>
    </message>
    <message>
        <source>Install it, or put it on the PATH.</source>
        <translation>설치하거나 PATH에 추가하세요.</translation>
    </message>
    <message>
        <source>%1. Log in to your provider again.</source>
        <translation>%1. 제공자에 다시 로그인하세요.</translation>
    </message>
    <message>
        <source>%1 ended with status %2</source>
        <translation>%1이(가) 상태 %2(으)로 끝났습니다</translation>
    </message>
    <message>
        <source>%1 printed no ExecCredential of %2 with a token or a certificate. Update it, or the kubeconfig.</source>
        <translation>%1이(가) 토큰이나 인증서가 든 %2 ExecCredential을 출력하지 않았습니다. 플러그인이나 kubeconfig를 업데이트하세요.</translation>
    </message>
    <message>
        <source>`%1` is not a URL</source>
        <translation>`%1`은(는) URL이 아닙니다</translation>
    </message>
    <message>
        <source>a token or a user name has a line break in it</source>
        <translation>토큰이나 사용자 이름에 줄 바꿈이 있습니다</translation>
    </message>
    <message>
        <source>`%1` is not a server name</source>
        <translation>`%1`은(는) 서버 이름이 아닙니다</translation>
    </message>
    <message>
        <source>the answer of %1 is %2</source>
        <translation>%1의 응답: %2</translation>
    </message>
    <message>
        <source>there is no kubeconfig: set KUBECONFIG or --kubeconfig, or open a dump with -f</source>
        <translation>kubeconfig가 없습니다: KUBECONFIG나 --kubeconfig를 설정하거나 -f로 덤프를 여세요</translation>
    </message>
    <message>
        <source>%1: `%2-data` is not base64</source>
        <translation>%1: `%2-data`가 base64가 아닙니다</translation>
    </message>
    <message>
        <source>the kubeconfig chooses no %1: give one of %2</source>
        <translation>kubeconfig에 선택된 %1이(가) 없습니다: %2 중 하나를 지정하세요</translation>
    </message>
    <message>
        <source>the kubeconfig has no %1 named %2. It has: %3</source>
        <translation>kubeconfig에 %2(이)라는 %1이(가) 없습니다. 있는 것: %3</translation>
    </message>
    <message>
        <source>The context %1 may not list %2 (403), so some verdicts may be uncertain. The role schedscope-reader has all that is needed.</source>
        <translation>컨텍스트 %1은(는) %2을(를) 조회할 수 없어(403) 일부 판정이 불확실할 수 있습니다. schedscope-reader 롤에 필요한 권한이 모두 있습니다.</translation>
    </message>
    <message>
        <source>cannot run %1: %2</source>
        <translation>%1을(를) 실행할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>this scheduler no longer holds its Lease</source>
        <translation>이 스케줄러는 더 이상 Lease를 갖고 있지 않습니다</translation>
    </message>
    <message>
        <source>%1 (dry run)</source>
        <translation>%1 (드라이 런)</translation>
    </message>
    <message>
        <source>%1 was deleted and created again</source>
        <translation>%1이(가) 삭제된 뒤 다시 만들어졌습니다</translation>
    </message>
    <message>
        <source>Updated %1</source>
        <translation>%1 업데이트</translation>
    </message>
    <message>
        <source>Updated the status of %1</source>
        <translation>%1의 status 업데이트</translation>
    </message>
    <message>
        <source>Bound %1 to %2</source>
        <translation>%1을(를) %2에 바인딩</translation>
    </message>
    <message>
        <source>Sent the event %1 about %2</source>
        <translation>%2에 대한 %1 이벤트 전송</translation>
    </message>
    <message>
        <source>Could not send an event about %1: %2</source>
        <translation>%1에 대한 이벤트를 보내지 못함: %2</translation>
    </message>
    <message>
        <source>Marked %1 as %2: %3</source>
        <translation>%1을(를) %2(으)로 표시: %3</translation>
    </message>
    <message>
        <source>Nominated %1 to %2</source>
        <translation>%1을(를) %2에 지명</translation>
    </message>
    <message>
        <source>Cleared the nomination of %1</source>
        <translation>%1의 지명 해제</translation>
    </message>
    <message>
        <source>Marked %1 as preempted</source>
        <translation>%1을(를) 선점됨으로 표시</translation>
    </message>
    <message>
        <source>Deleted %1, to make room for %2</source>
        <translation>%2의 자리를 만들려고 %1 삭제</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 또는 false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>정수</translation>
    </message>
    <message>
        <source>a decimal number</source>
        <translation>소수</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>문자열</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>a mapping</source>
        <translation>매핑</translation>
    </message>
    <message>
        <source>expected a string, but YAML reads this word as a boolean: put it in quotes</source>
        <translation>문자열이 필요한데 YAML이 이 단어를 불리언으로 읽습니다: 따옴표로 감싸세요</translation>
    </message>
    <message>
        <source>expected a string, but this is a number: put it in quotes</source>
        <translation>문자열이 필요한데 숫자입니다: 따옴표로 감싸세요</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>%1이(가) 필요한데 %2입니다</translation>
    </message>
    <message>
        <source>`%1` is required</source>
        <translation>`%1`이(가) 필요합니다</translation>
    </message>
    <message>
        <source>unknown field here: it belongs in the pod&apos;s `spec`, beside `containers`</source>
        <translation>여기서는 알 수 없는 필드입니다: 파드의 `spec`에서 `containers` 옆에 두세요</translation>
    </message>
    <message>
        <source>unknown field: write `%1`</source>
        <translation>알 수 없는 필드: `%1`(으)로 쓰세요</translation>
    </message>
    <message>
        <source>unknown field</source>
        <translation>알 수 없는 필드</translation>
    </message>
    <message>
        <source>`%1` is not a valid key: use up to 63 letters, digits, `-`, `_` and `.`, optionally after a domain and `/`</source>
        <translation>`%1`은(는) 올바른 키가 아닙니다: 영문자, 숫자, `-`, `_`, `.`로 63자까지 쓰고, 앞에 도메인과 `/`를 붙일 수 있습니다</translation>
    </message>
    <message>
        <source>`%1` is not a valid label value: use up to 63 letters, digits, `-`, `_` and `.`, with a letter or digit at each end</source>
        <translation>`%1`은(는) 올바른 레이블 값이 아닙니다: 영문자, 숫자, `-`, `_`, `.`로 63자까지 쓰고, 양 끝은 영문자나 숫자여야 합니다</translation>
    </message>
    <message>
        <source>write `%1`</source>
        <translation>`%1`(으)로 쓰세요</translation>
    </message>
    <message>
        <source>write `%1` or `%2`</source>
        <translation>`%1` 또는 `%2`(으)로 쓰세요</translation>
    </message>
    <message>
        <source>write a number and a unit, such as `250m`, `2` or `512Mi`</source>
        <translation>`250m`, `2`, `512Mi`처럼 숫자와 단위를 쓰세요</translation>
    </message>
    <message>
        <source>`%1` is not a quantity: %2</source>
        <translation>`%1`은(는) 수량이 아닙니다: %2</translation>
    </message>
    <message>
        <source>cannot read the selector at `%1`: write it like `app=web,tier in (a,b),!canary`</source>
        <translation>`%1` 부분의 셀렉터를 읽을 수 없습니다: `app=web,tier in (a,b),!canary`처럼 쓰세요</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 및 %2</translation>
    </message>
    <message>
        <source>1 node</source>
        <translation>노드 1개</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>노드 %1개</translation>
    </message>
    <message>
        <source>1 pod</source>
        <translation>파드 1개</translation>
    </message>
    <message>
        <source>%1 pods</source>
        <translation>파드 %1개</translation>
    </message>
    <message>
        <source>`%1` is not a time such as 2026-01-31T12:00:00Z</source>
        <translation>`%1`은(는) 2026-01-31T12:00:00Z 같은 시각이 아닙니다</translation>
    </message>
    <message>
        <source>must be empty when the operator is %1</source>
        <translation>연산자가 %1이면 비어 있어야 합니다</translation>
    </message>
    <message>
        <source>the operator %1 needs `values`</source>
        <translation>연산자 %1에는 `values`가 필요합니다</translation>
    </message>
    <message>
        <source>the operator %1 needs exactly one value, a whole number in quotes</source>
        <translation>연산자 %1에는 따옴표로 감싼 정수 값이 정확히 하나 필요합니다</translation>
    </message>
    <message>
        <source>a field selector needs exactly one value</source>
        <translation>필드 셀렉터에는 값이 정확히 하나 필요합니다</translation>
    </message>
    <message>
        <source>needs a `labelSelector` beside it</source>
        <translation>`labelSelector`가 함께 있어야 합니다</translation>
    </message>
    <message>
        <source>needs at least one of `nodeSelectorTerms`</source>
        <translation>`nodeSelectorTerms`가 하나 이상 필요합니다</translation>
    </message>
    <message>
        <source>works only with `whenUnsatisfiable: DoNotSchedule`</source>
        <translation>`whenUnsatisfiable: DoNotSchedule`일 때만 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>repeats the `topologyKey` and `whenUnsatisfiable` of an earlier constraint</source>
        <translation>앞선 제약과 `topologyKey`, `whenUnsatisfiable`이 같습니다</translation>
    </message>
    <message>
        <source>a toleration without a `key` needs `operator: Exists`</source>
        <translation>`key`가 없는 톨러레이션에는 `operator: Exists`가 필요합니다</translation>
    </message>
    <message>
        <source>must be empty when the operator is Exists: drop it, or write `operator: Equal`</source>
        <translation>연산자가 Exists이면 비어 있어야 합니다: 빼거나 `operator: Equal`을 쓰세요</translation>
    </message>
    <message>
        <source>works only with `effect: NoExecute`</source>
        <translation>`effect: NoExecute`일 때만 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>repeats the `key` and `effect` of an earlier taint</source>
        <translation>앞선 테인트와 `key`, `effect`가 같습니다</translation>
    </message>
    <message>
        <source>`minCandidateNodesPercentage` and `minCandidateNodesAbsolute` cannot both be 0</source>
        <translation>`minCandidateNodesPercentage`와 `minCandidateNodesAbsolute`가 모두 0일 수는 없습니다</translation>
    </message>
    <message>
        <source>Its preemptionPolicy is Never, so it evicts nobody.</source>
        <translation>preemptionPolicy가 Never이므로 아무도 축출하지 않습니다.</translation>
    </message>
    <message>
        <source>It has already preempted on %1, and waits for %2 to stop.</source>
        <translation>이미 %1에서 선점했고 %2이(가) 멈추기를 기다립니다.</translation>
    </message>
    <message>
        <source>%1 dropped every candidate for preemption.</source>
        <translation>%1이(가) 선점 후보를 모두 제외했습니다.</translation>
    </message>
    <message>
        <source>%1/%2 asks for %3 of the class %4: %5 match, %6 free</source>
        <translation>%1/%2은(는) 클래스 %4을(를) %3 요구: %5개 일치, %6개 남음</translation>
    </message>
    <message>
        <source>all</source>
        <translation>전부</translation>
    </message>
    <message>
        <source>each request has free devices, but not all at once within the claim&apos;s constraints</source>
        <translation>요청마다 남은 디바이스는 있지만 클레임의 제약 안에서 한꺼번에 줄 수는 없음</translation>
    </message>
    <message>
        <source>the claim %1 was allocated by somebody else meanwhile</source>
        <translation>그 사이 다른 쪽이 클레임 %1을(를) 할당했습니다</translation>
    </message>
    <message>
        <source>the claim %1 is allocated already, and %2</source>
        <translation>클레임 %1은(는) 이미 할당되었고 %2</translation>
    </message>
    <message>
        <source>more for an earlier choice among `firstAvailable`</source>
        <translation>`firstAvailable`에서 앞선 선택일수록 높음</translation>
    </message>
    <message>
        <source>Devices were not checked on every node, as a selector is beyond the modelled CEL: %1</source>
        <translation>셀렉터가 모델링된 CEL의 범위를 넘어 일부 노드의 디바이스를 검사하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>The search for devices was given up on some nodes, where the real scheduler&apos;s may yet end in time</source>
        <translation>일부 노드에서 디바이스 탐색을 중단했으며, 실제 스케줄러는 제때 끝낼 수도 있습니다</translation>
    </message>
    <message>
        <source>its claim has not been made from the template yet</source>
        <translation>템플릿에서 클레임이 아직 만들어지지 않음</translation>
    </message>
    <message>
        <source>there is no ResourceClaim named %1</source>
        <translation>%1(이)라는 ResourceClaim이 없음</translation>
    </message>
    <message>
        <source>the claim %1 is being deleted</source>
        <translation>클레임 %1이(가) 삭제 중임</translation>
    </message>
    <message>
        <source>a claim named %1 exists, but is not this pod&apos;s</source>
        <translation>%1(이)라는 클레임이 있지만 이 파드의 것이 아님</translation>
    </message>
    <message>
        <source>the claim %1 names the DeviceClass %2, which is not there</source>
        <translation>클레임 %1이(가) 지정한 DeviceClass %2이(가) 없음</translation>
    </message>
    <message>
        <source>the node has none of its images</source>
        <translation>노드에 이 파드의 이미지가 없음</translation>
    </message>
    <message>
        <source>100 × (%1 − %2) / (%3 − %2), at least 0, where %1 is each image&apos;s size × the share of nodes that have it</source>
        <translation>100 × (%1 − %2) / (%3 − %2), 최소 0. %1은(는) 이미지 크기 × 그 이미지가 있는 노드의 비율</translation>
    </message>
    <message>
        <source>the node has no label %1</source>
        <translation>노드에 레이블 %1이(가) 없음</translation>
    </message>
    <message>
        <source>no pod of %1 runs in %2</source>
        <translation>%2에 %1 파드가 없음</translation>
    </message>
    <message>
        <source>its anti-affinity and that of %1 both keep it out of %2</source>
        <translation>자신과 %1의 안티어피니티가 모두 %2을(를) 막음</translation>
    </message>
    <message>
        <source>must keep away from %1 in %2</source>
        <translation>%2에 있는 %1과(와) 떨어져야 함</translation>
    </message>
    <message>
        <source>the anti-affinity of %1 keeps it out of %2</source>
        <translation>%1의 안티어피니티가 %2을(를) 막음</translation>
    </message>
    <message>
        <source>an anti-affinity rule is broken</source>
        <translation>안티어피니티 규칙을 어김</translation>
    </message>
    <message>
        <source>no term matches a pod in its domains</source>
        <translation>이 노드의 도메인에 term과 일치하는 파드가 없음</translation>
    </message>
    <message>
        <source>the weights of matching terms: %1</source>
        <translation>일치하는 term의 가중치: %1</translation>
    </message>
    <message>
        <source>all nodes are equal</source>
        <translation>모든 노드가 같음</translation>
    </message>
    <message>
        <source>no node can have two names at once</source>
        <translation>이름이 동시에 두 개인 노드는 없음</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2에 %1</translation>
    </message>
    <message>
        <source>no preferred term matches</source>
        <translation>일치하는 preferred term 없음</translation>
    </message>
    <message>
        <source>the pod names the node %1</source>
        <translation>파드가 노드 %1을(를) 지정함</translation>
    </message>
    <message>
        <source>host port %1 is held by %2</source>
        <translation>호스트 포트 %1을(를) %2이(가) 사용 중</translation>
    </message>
    <message>
        <source>a host port is taken</source>
        <translation>호스트 포트가 사용 중임</translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation>%1이(가) 두 번 나옵니다</translation>
    </message>
    <message>
        <source>100 × (1 − %1), the standard deviation of the shares in use: %2</source>
        <translation>100 × (1 − %1), 사용 비율의 표준 편차: %2</translation>
    </message>
    <message>
        <source>a group is the part before the `/`</source>
        <translation>그룹은 `/` 앞부분입니다</translation>
    </message>
    <message>
        <source>The pod asks for more than %1 kinds of resource, and %2 went unchecked</source>
        <translation>파드가 %1종류보다 많은 리소스를 요청해 %2은(는) 검사하지 못했습니다</translation>
    </message>
    <message>
        <source>%1 of %2 pod slots are taken</source>
        <translation>파드 자리 %2개 중 %1개 사용 중</translation>
    </message>
    <message>
        <source>%1: asks %2, the node has none</source>
        <translation>%1: 요청 %2, 노드에는 없음</translation>
    </message>
    <message>
        <source>%1: asks %2, %3 of %4 free (lacks %5)</source>
        <translation>%1: 요청 %2, %4 중 %3 남음 (%5 부족)</translation>
    </message>
    <message>
        <source>`utilization` must rise from point to point</source>
        <translation>`utilization`은 점마다 커져야 합니다</translation>
    </message>
    <message>
        <source>`shape` needs at least one point</source>
        <translation>`shape`에는 점이 하나 이상 필요합니다</translation>
    </message>
    <message>
        <source>%1 (weight %2)</source>
        <translation>%1 (가중치 %2)</translation>
    </message>
    <message>
        <source>the mean of %1</source>
        <translation>다음의 평균: %1</translation>
    </message>
    <message>
        <source>%1 (the node has no such label)</source>
        <translation>%1 (노드에 그 레이블 없음)</translation>
    </message>
    <message>
        <source>%1 (the node has %2)</source>
        <translation>%1 (노드의 값은 %2)</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>%1 필요</translation>
    </message>
    <message>
        <source>has only empty or invalid terms, which match no node</source>
        <translation>비었거나 잘못된 term뿐이어서 어떤 노드와도 일치하지 않음</translation>
    </message>
    <message>
        <source>%1 in the closest of %2 terms</source>
        <translation>term %2개 중 가장 가까운 것에서 %1</translation>
    </message>
    <message>
        <source>the node is cordoned</source>
        <translation>노드가 코든됨</translation>
    </message>
    <message>
        <source>%1: needs %2 more, %3 of %4 volume slots are taken</source>
        <translation>%1: %2개 더 필요, 볼륨 자리 %4개 중 %3개 사용 중</translation>
    </message>
    <message>
        <source>%1, %2 by attachments that no pod there uses</source>
        <translation>%1, 그중 %2개는 그곳의 어떤 파드도 쓰지 않는 연결</translation>
    </message>
    <message>
        <source>0, as only %1 of minDomains %2 are eligible</source>
        <translation>0 (minDomains %2개 중 %1개만 대상)</translation>
    </message>
    <message>
        <source>%1=%2 holds %3 of %4 and the minimum is %5: skew %6 is over maxSkew %7</source>
        <translation>%1=%2에 %4인 %3가 있고 최솟값은 %5: 스큐 %6이(가) maxSkew %7 초과</translation>
    </message>
    <message>
        <source>the node lacks a topology key</source>
        <translation>노드에 토폴로지 키가 없음</translation>
    </message>
    <message>
        <source>%1 in %2 × ln(%3 + 2) + (maxSkew %4 − 1)</source>
        <translation>%2의 %1 × ln(%3 + 2) + (maxSkew %4 − 1)</translation>
    </message>
    <message>
        <source>a default constraint takes its selector from each pod</source>
        <translation>기본 제약은 셀렉터를 각 파드에서 가져옵니다</translation>
    </message>
    <message>
        <source>needs `defaultingType: List`</source>
        <translation>`defaultingType: List`가 필요합니다</translation>
    </message>
    <message>
        <source>the annotation %1 is `%2`</source>
        <translation>어노테이션 %1의 값이 `%2`임</translation>
    </message>
    <message>
        <source>needs pool %1; the node is in none</source>
        <translation>풀 %1 필요, 노드는 어느 풀에도 없음</translation>
    </message>
    <message>
        <source>needs pool %1; the node is in %2</source>
        <translation>풀 %1 필요, 노드는 %2에 속함</translation>
    </message>
    <message>
        <source>the scheduling gate %1 must be removed first</source>
        <translation>스케줄링 게이트 %1을(를) 먼저 제거해야 함</translation>
    </message>
    <message>
        <source>does not tolerate %1</source>
        <translation>%1을(를) 톨러레이트하지 않음</translation>
    </message>
    <message>
        <source>no PreferNoSchedule taint that it does not tolerate</source>
        <translation>톨러레이트하지 않는 PreferNoSchedule 테인트 없음</translation>
    </message>
    <message>
        <source>1 for each of %1</source>
        <translation>%1마다 1</translation>
    </message>
    <message>
        <source>the volume %1 went to another claim meanwhile</source>
        <translation>그 사이 볼륨 %1이(가) 다른 클레임에 넘어갔습니다</translation>
    </message>
    <message>
        <source>the claim %1 is bound to the volume %2, which is not there</source>
        <translation>클레임 %1이(가) 바인딩된 볼륨 %2이(가) 없음</translation>
    </message>
    <message>
        <source>the volume %1 of the claim %2 %3</source>
        <translation>클레임 %2의 볼륨 %1: %3</translation>
    </message>
    <message>
        <source>a local volume lists other hostnames</source>
        <translation>로컬 볼륨이 다른 호스트 이름을 지정함</translation>
    </message>
    <message>
        <source>the claim %1 of its ephemeral volume has not been made yet</source>
        <translation>임시 볼륨의 클레임 %1이(가) 아직 만들어지지 않음</translation>
    </message>
    <message>
        <source>the claim %1 has lost its volume %2</source>
        <translation>클레임 %1이(가) 볼륨 %2을(를) 잃음</translation>
    </message>
    <message>
        <source>the claim %1 names the volume %2, but is not bound to it yet</source>
        <translation>클레임 %1이(가) 볼륨 %2을(를) 지정했지만 아직 바인딩되지 않음</translation>
    </message>
    <message>
        <source>the claim %1 is not bound and has no storage class</source>
        <translation>클레임 %1이(가) 바인딩되지 않았고 스토리지 클래스도 없음</translation>
    </message>
    <message>
        <source>the claim %1 is not bound, and its class %2 is not there</source>
        <translation>클레임 %1이(가) 바인딩되지 않았고 클래스 %2도 없음</translation>
    </message>
    <message>
        <source>the claim %1 waits for %2 to provision it</source>
        <translation>클레임 %1이(가) %2의 프로비저닝을 기다림</translation>
    </message>
    <message>
        <source>the claim %1 is being provisioned for %2</source>
        <translation>클레임 %1이(가) %2용으로 프로비저닝 중임</translation>
    </message>
    <message>
        <source>the claim %1 asks for %2, more than the class %3 reports here</source>
        <translation>클레임 %1의 요청 %2이(가) 클래스 %3의 이곳 용량보다 큼</translation>
    </message>
    <message>
        <source>the class %1 of the claim %2 %3</source>
        <translation>클레임 %2의 클래스 %1: %3</translation>
    </message>
    <message>
        <source>no free volume of %1 in the class %2 fits the claim %3 here, and the class provisions none</source>
        <translation>클래스 %2에 이곳에서 클레임 %3에 맞는 %1 빈 볼륨이 없고, 이 클래스는 프로비저닝도 하지 않음</translation>
    </message>
    <message>
        <source>the disk %1 is mounted by %2</source>
        <translation>디스크 %1을(를) %2이(가) 마운트함</translation>
    </message>
    <message>
        <source>the ReadWriteOncePod claim %1 is used by %2</source>
        <translation>ReadWriteOncePod 클레임 %1을(를) %2이(가) 사용 중</translation>
    </message>
    <message>
        <source>a volume is in use</source>
        <translation>볼륨이 사용 중임</translation>
    </message>
    <message>
        <source>the volume %1 is labelled %2=%3</source>
        <translation>볼륨 %1의 레이블은 %2=%3</translation>
    </message>
    <message>
        <source>%1; the node has no such label</source>
        <translation>%1, 노드에 그 레이블 없음</translation>
    </message>
    <message>
        <source>%1; the node has %2</source>
        <translation>%1, 노드의 값은 %2</translation>
    </message>
    <message>
        <source>the claim %1 has no volume yet</source>
        <translation>클레임 %1에 아직 볼륨이 없음</translation>
    </message>
    <message>
        <source>%1: holds no %2, bare or in a ConfigMap</source>
        <translation>%1: 단독으로든 ConfigMap 안에든 %2이(가) 없습니다</translation>
    </message>
    <message>
        <source>%1: holds no Kubernetes objects</source>
        <translation>%1: Kubernetes 오브젝트가 없습니다</translation>
    </message>
    <message>
        <source>there is no kind `%1`: a kind has only ASCII letters</source>
        <translation>`%1`(이)라는 kind는 없습니다: kind에는 ASCII 문자만 씁니다</translation>
    </message>
    <message>
        <source>a %1 has `apiVersion: %2`</source>
        <translation>%1은(는) `apiVersion: %2`입니다</translation>
    </message>
    <message>
        <source>there is no kind `%1`: write `%2`</source>
        <translation>`%1`(이)라는 kind는 없습니다: `%2`(으)로 쓰세요</translation>
    </message>
    <message>
        <source>`---` is missing above this object, so kubectl would lose the one before it</source>
        <translation>이 오브젝트 위에 `---`가 없어 kubectl은 앞의 오브젝트를 잃습니다</translation>
    </message>
    <message>
        <source>the List ends without its `kind`, so the file was cut short</source>
        <translation>List가 `kind` 없이 끝납니다. 파일이 잘렸습니다</translation>
    </message>
    <message>
        <source>this is not a Kubernetes object: it has no `kind`</source>
        <translation>`kind`가 없어 Kubernetes 오브젝트가 아닙니다</translation>
    </message>
    <message>
        <source>%1: damaged or cut short: %2</source>
        <translation>%1: 손상되었거나 잘렸습니다: %2</translation>
    </message>
    <message>
        <source>%1: archives are nested more than %2 deep</source>
        <translation>%1: 아카이브가 %2단계보다 깊게 중첩되었습니다</translation>
    </message>
    <message>
        <source>%1: unpacks to more than the limit of %2 MiB</source>
        <translation>%1: 풀면 한도 %2 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>%1: unpacks to more than the limit of %2 times its size</source>
        <translation>%1: 풀면 한도인 원래 크기의 %2배를 넘습니다</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1 levels</source>
        <translation>한도 %1단계보다 깊게 중첩되었습니다</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>올바른 JSON이 아닙니다: %1</translation>
    </message>
    <message>
        <source>the file ends in the middle of a JSON document, so it was cut short</source>
        <translation>JSON 문서 중간에서 끝납니다. 파일이 잘렸습니다</translation>
    </message>
    <message>
        <source>not valid JSON: expected `%1`</source>
        <translation>올바른 JSON이 아닙니다: `%1`이(가) 필요합니다</translation>
    </message>
    <message>
        <source>not valid JSON: a string is not closed on its line</source>
        <translation>올바른 JSON이 아닙니다: 문자열이 그 줄에서 닫히지 않았습니다</translation>
    </message>
    <message>
        <source>%1: cannot save: it is not a regular file</source>
        <translation>%1: 저장할 수 없습니다: 일반 파일이 아닙니다</translation>
    </message>
    <message>
        <source>%1: cannot save: %2</source>
        <translation>%1: 저장할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>this snapshot has format %1, which needs a newer Schedscope</source>
        <translation>이 스냅샷은 형식 %1이어서 더 새로운 Schedscope가 필요합니다</translation>
    </message>
    <message>
        <source>the file ends inside the log that starts here, so it was cut short</source>
        <translation>여기서 시작하는 로그 중간에서 끝납니다. 파일이 잘렸습니다</translation>
    </message>
    <message>
        <source>one object is larger than the limit of %1 MiB</source>
        <translation>오브젝트 하나가 한도 %1 MiB보다 큽니다</translation>
    </message>
    <message>
        <source>this is a shell prompt, not YAML: remove the line</source>
        <translation>YAML이 아니라 셸 프롬프트입니다: 이 줄을 지우세요</translation>
    </message>
    <message>
        <source>a tab indents this line: YAML needs spaces</source>
        <translation>이 줄은 탭으로 들여썼습니다: YAML에는 공백이 필요합니다</translation>
    </message>
    <message>
        <source>this line has a no-break space (U+00A0) where YAML needs a plain one</source>
        <translation>이 줄에는 일반 공백이 필요한 자리에 줄 바꿈 없는 공백(U+00A0)이 있습니다</translation>
    </message>
    <message>
        <source>this is a Markdown fence, not YAML: remove the line</source>
        <translation>YAML이 아니라 Markdown 코드 펜스입니다: 이 줄을 지우세요</translation>
    </message>
    <message>
        <source>not valid YAML: %1</source>
        <translation>올바른 YAML이 아닙니다: %1</translation>
    </message>
    <message>
        <source>anchors and aliases expand to more than the limit of %1 MiB</source>
        <translation>앵커와 별칭을 펼치면 한도 %1 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>no anchor &amp;%1 comes before this alias</source>
        <translation>이 별칭 앞에 앵커 &amp;%1이(가) 없습니다</translation>
    </message>
    <message>
        <source>YAML reads `%1` as the octal number %2</source>
        <translation>YAML은 `%1`을(를) 8진수로 읽어 %2이(가) 됩니다</translation>
    </message>
    <message>
        <source>a key must be a plain word. If this is a template, render it first</source>
        <translation>키는 단순한 단어여야 합니다. 템플릿이라면 먼저 렌더링하세요</translation>
    </message>
    <message>
        <source>`%1` is repeated, and only this last one counts</source>
        <translation>`%1`이(가) 반복되어 마지막 것만 적용됩니다</translation>
    </message>
    <message>
        <source>`&lt;&lt;` can merge only mappings</source>
        <translation>`&lt;&lt;`는 매핑만 병합할 수 있습니다</translation>
    </message>
    <message>
        <source>kubectl lets this `&lt;&lt;` override the keys above it: put it first</source>
        <translation>kubectl에서는 이 `&lt;&lt;`가 위의 키를 덮어씁니다: 맨 앞에 두세요</translation>
    </message>
    <message>
        <source>cannot write YAML: %1</source>
        <translation>YAML을 쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>the window cannot read this standard input: give it a file</source>
        <translation>창은 이 표준 입력을 읽을 수 없습니다: 파일을 지정하세요</translation>
    </message>
    <message>
        <source>no pod matches %1</source>
        <translation>%1과(와) 일치하는 파드가 없습니다</translation>
    </message>
    <message>
        <source>no pod matches %1 in the namespace %2</source>
        <translation>네임스페이스 %2에 %1과(와) 일치하는 파드가 없습니다</translation>
    </message>
    <message>
        <source>%1. Without a node: %2</source>
        <translation>%1. 노드가 없는 파드: %2</translation>
    </message>
    <message>
        <source>%1 is in several namespaces (%2): choose one with -n</source>
        <translation>%1이(가) 여러 네임스페이스에 있습니다(%2): -n으로 하나를 고르세요</translation>
    </message>
    <message>
        <source>as asked</source>
        <translation>직접 지정</translation>
    </message>
    <message>
        <source>from the server</source>
        <translation>서버 기준</translation>
    </message>
    <message>
        <source>from the dump</source>
        <translation>덤프 기준</translation>
    </message>
    <message>
        <source>from the kubelets</source>
        <translation>kubelet 기준</translation>
    </message>
    <message>
        <source>the newest modelled, as the dump names none</source>
        <translation>덤프에 없어 최신 모델 사용</translation>
    </message>
    <message>
        <source>the nearest to %1</source>
        <translation>%1에 가장 가까운 버전</translation>
    </message>
    <message>
        <source>Kubernetes %1 is not modelled: using the nearest release, %2</source>
        <translation>Kubernetes %1은(는) 모델링되지 않아 가장 가까운 릴리스 %2을(를) 씁니다</translation>
    </message>
    <message>
        <source>There are no nodes here, so nothing can be placed. A complete dump is made with: %1</source>
        <translation>노드가 없어 아무것도 배치할 수 없습니다. 완전한 덤프를 만드는 명령: %1</translation>
    </message>
    <message>
        <source>this Schedscope reads lessons of %1</source>
        <translation>이 Schedscope는 %1 형식의 레슨을 읽습니다</translation>
    </message>
    <message>
        <source>`%1` is not a version such as 1.34 or 1.34.3</source>
        <translation>`%1`은(는) 1.34나 1.34.3 같은 버전이 아닙니다</translation>
    </message>
    <message>
        <source>a lesson needs `steps`</source>
        <translation>레슨에는 `steps`가 필요합니다</translation>
    </message>
    <message>
        <source>`%1` of %2 is %3, not %4</source>
        <translation>%2의 `%1`은(는) %4이(가) 아니라 %3입니다</translation>
    </message>
    <message>
        <source>there is no pod %1 in the namespace %2</source>
        <translation>네임스페이스 %2에 파드 %1이(가) 없습니다</translation>
    </message>
    <message>
        <source>%1 has ended or is being deleted</source>
        <translation>%1은(는) 끝났거나 삭제 중입니다</translation>
    </message>
    <message>
        <source>%1 is bound to %2 already</source>
        <translation>%1은(는) 이미 %2에 바인딩되었습니다</translation>
    </message>
    <message>
        <source>%1 cannot be bound yet: %2</source>
        <translation>%1은(는) 아직 바인딩할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>%1 has no node to go to: %2</source>
        <translation>%1이(가) 갈 노드가 없습니다: %2</translation>
    </message>
    <message>
        <source>%1 names another scheduler, %2.</source>
        <translation>%1은(는) 다른 스케줄러 %2을(를) 지정했습니다.</translation>
    </message>
    <message>
        <source>%1 was not called.</source>
        <translation>%1을(를) 호출하지 않았습니다.</translation>
    </message>
    <message>
        <source>nothing is bound from a snapshot or a what-if, as they are not the cluster as it is</source>
        <translation>스냅샷이나 가정은 실제 클러스터가 아니므로 바인딩하지 않습니다</translation>
    </message>
    <message>
        <source>binding needs to list all nodes and all pods (403). Ask for the role schedscope-scheduler.</source>
        <translation>바인딩하려면 모든 노드와 파드를 조회할 수 있어야 합니다(403). schedscope-scheduler 롤을 요청하세요.</translation>
    </message>
    <message>
        <source>%1 was not bound, as %2 failed at %3: %4</source>
        <translation>%2이(가) %3에서 실패해 %1을(를) 바인딩하지 못했습니다: %4</translation>
    </message>
    <message>
        <source>the configuration has extenders, and binding without them could be wrong: allow them with --call-extenders</source>
        <translation>설정에 익스텐더가 있어 이를 빼고 바인딩하면 틀릴 수 있습니다: --call-extenders로 허용하세요</translation>
    </message>
    <message>
        <source>the configuration has no profile %1, only %2</source>
        <translation>설정에 프로파일 %1이(가) 없고 %2만 있습니다</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>중지됨</translation>
    </message>
    <message>
        <source>Standing by, as %1 holds the Lease</source>
        <translation>%1이(가) Lease를 갖고 있어 대기 중</translation>
    </message>
    <message>
        <source>Cannot take the Lease: %1</source>
        <translation>Lease를 얻을 수 없음: %1</translation>
    </message>
    <message>
        <source>Cannot renew the Lease: %1</source>
        <translation>Lease를 갱신할 수 없음: %1</translation>
    </message>
    <message>
        <source>Lost the Lease, and stopped binding</source>
        <translation>Lease를 잃어 바인딩을 멈춤</translation>
    </message>
    <message>
        <source>Took the Lease %1/%2 as %3, and renews it every %4 ms</source>
        <translation>Lease %1/%2을(를) %3(으)로 얻었으며 %4 ms마다 갱신</translation>
    </message>
    <message>
        <source>Released the Lease</source>
        <translation>Lease 반납</translation>
    </message>
    <message>
        <source>Cannot release the Lease: %1</source>
        <translation>Lease를 반납할 수 없음: %1</translation>
    </message>
    <message>
        <source>Cannot list the cluster: %1</source>
        <translation>클러스터를 조회할 수 없음: %1</translation>
    </message>
    <message>
        <source>Scheduling the pods of %1 in the context %2</source>
        <translation>컨텍스트 %2에서 %1의 파드를 스케줄링</translation>
    </message>
    <message>
        <source>Paused until the watches are back: %1</source>
        <translation>watch가 복구될 때까지 일시 중지: %1</translation>
    </message>
    <message>
        <source>The watches are back</source>
        <translation>watch 복구됨</translation>
    </message>
    <message>
        <source>The cluster changed, so %1 was judged again</source>
        <translation>클러스터가 바뀌어 %1을(를) 다시 판정</translation>
    </message>
    <message>
        <source>%1 would fit by preemption, which is off</source>
        <translation>%1은(는) 선점하면 들어가지만 선점이 꺼져 있음</translation>
    </message>
    <message>
        <source>Failed for %1: %2</source>
        <translation>%1 실패: %2</translation>
    </message>
    <message>
        <source>best</source>
        <translation>최적</translation>
    </message>
    <message>
        <source>fits</source>
        <translation>적합</translation>
    </message>
    <message>
        <source>fits by preemption</source>
        <translation>선점하면 적합</translation>
    </message>
    <message>
        <source>other pods are in the way</source>
        <translation>다른 파드가 막음</translation>
    </message>
    <message>
        <source>no eviction would help</source>
        <translation>축출해도 소용없음</translation>
    </message>
    <message>
        <source>not judged</source>
        <translation>판정 안 함</translation>
    </message>
    <message>
        <source>%1 more with %2</source>
        <translation>그 외 %1개가 %2</translation>
    </message>
    <message>
        <source>%1 has none.</source>
        <translation>%1에는 없습니다.</translation>
    </message>
    <message>
        <source>%1 has:</source>
        <translation>%1의 값:</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>점수: %1</translation>
    </message>
    <message>
        <source>raw %1, normalized %2 × weight %3 = %4</source>
        <translation>원점수 %1, 정규화 %2 × 가중치 %3 = %4</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>요청량</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %3 중 %2</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>테인트</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>레이블</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>%1 / %2 단계</translation>
    </message>
    <message>
        <source>Where will %1 land?</source>
        <translation>%1은(는) 어디에 배치될까요?</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>어디에도 안 됨</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>정답입니다.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>아쉽네요.</translation>
    </message>
    <message>
        <source>%1 gets no node.</source>
        <translation>%1은(는) 노드를 받지 못합니다.</translation>
    </message>
    <message>
        <source>%1 lands on %2.</source>
        <translation>%1은(는) %2에 배치됩니다.</translation>
    </message>
    <message>
        <source>%1 may land on any of %2.</source>
        <translation>%1은(는) %2 중 어디든 갈 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 on %2: %3 s</source>
        <translation>%2의 %1: %3초</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%2에서 %1: %3</translation>
    </message>
    <message>
        <source>nothing runs here</source>
        <translation>실행되는 것 없음</translation>
    </message>
    <message>
        <source>refused by %1</source>
        <translation>%1에서 거부</translation>
    </message>
    <message>
        <source>Cycle %1 of %2.</source>
        <translation>사이클 %1 / %2.</translation>
    </message>
    <message>
        <source>%1, step %2 of %3.</source>
        <translation>%1, %2 / %3 단계.</translation>
    </message>
    <message>
        <source>%1 fits without evicting anything.</source>
        <translation>%1은(는) 아무것도 축출하지 않고 들어갑니다.</translation>
    </message>
    <message>
        <source>Preemption does not run for this pod.</source>
        <translation>이 파드에는 선점이 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>선택됨</translation>
    </message>
    <message>
        <source>%1, priority %2</source>
        <translation>%1, 우선순위 %2</translation>
    </message>
    <message>
        <source>Protect with a budget</source>
        <translation>버짓으로 보호</translation>
    </message>
    <message>
        <source>breaks the budget %1</source>
        <translation>버짓 %1 위반</translation>
    </message>
    <message>
        <source>Raise its priority</source>
        <translation>우선순위 올리기</translation>
    </message>
    <message>
        <source>Evicted from %1</source>
        <translation>%1에서 축출</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>After</source>
        <translation>이후</translation>
    </message>
    <message>
        <source>Reprieved, as it fits beside them</source>
        <translation>함께 있어도 들어가므로 남는 파드</translation>
    </message>
    <message>
        <source>Out of reach, as their priority is no lower</source>
        <translation>우선순위가 낮지 않아 건드릴 수 없는 파드</translation>
    </message>
    <message>
        <source>Bypassed the scheduler</source>
        <translation>스케줄러를 거치지 않음</translation>
    </message>
    <message>
        <source>%1 fits only by preemption. %2</source>
        <translation>%1은(는) 선점해야만 들어갑니다. %2</translation>
    </message>
    <message>
        <source>%1 waits at Permit, reserved on %2. Select another node that fits to send it there.</source>
        <translation>%1이(가) %2에 예약된 채 Permit에서 기다립니다. 다른 적합한 노드를 선택하면 그곳으로 보낼 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 tie with %2 points; the real scheduler may choose any of them.</source>
        <translation>%1이(가) %2점으로 동점이며, 실제 스케줄러는 어느 것이든 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 wins with %2 points, %3 ahead of %4.</source>
        <translation>%1이(가) %2점으로 %4보다 %3점 앞서 이깁니다.</translation>
    </message>
    <message>
        <source>With these weights: %1</source>
        <translation>이 가중치에서는: %1</translation>
    </message>
    <message>
        <source>%1 × %2 = %3</source>
        <translation>%1 × %2 = %3</translation>
    </message>
    <message>
        <source>raw %1: %2</source>
        <translation>원점수 %1: %2</translation>
    </message>
    <message>
        <source>normalized %1: %2</source>
        <translation>정규화 %1: %2</translation>
    </message>
    <message>
        <source>%1: %2 points</source>
        <translation>%1: %2점</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>같음</translation>
    </message>
    <message>
        <source>%1 leads by %2</source>
        <translation>%1이(가) %2점 앞섬</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>허용</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>거부</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>무시</translation>
    </message>
    <message>
        <source>lands here</source>
        <translation>여기에 배치</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>외 %1개</translation>
    </message>
    <message>
        <source>: %1 → %2</source>
        <translation>: %1 → %2</translation>
    </message>
    <message>
        <source>1 edit</source>
        <translation>편집 1개</translation>
    </message>
    <message>
        <source>%1 edits</source>
        <translation>편집 %1개</translation>
    </message>
    <message>
        <source>Looking for fixes…</source>
        <translation>해결책을 찾는 중…</translation>
    </message>
    <message>
        <source>The matrix has %1 more sets of reasons</source>
        <translation>매트릭스에 사유 조합이 %1개 더 있습니다</translation>
    </message>
    <message>
        <source>Set by admission</source>
        <translation>어드미션이 설정한 값</translation>
    </message>
    <message>
        <source>%1: %2, from %3</source>
        <translation>%1: %2, 출처 %3</translation>
    </message>
    <message>
        <source>The fewest rules that leave no node</source>
        <translation>노드를 모두 제외하는 최소 규칙</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>적용해 보기</translation>
    </message>
    <message>
        <source>The same, to the letter.</source>
        <translation>글자 하나까지 같습니다.</translation>
    </message>
    <message>
        <source>and %1 more, none closer</source>
        <translation>외 %1개, 더 가까운 노드 없음</translation>
    </message>
    <message>
        <source>%1 tie for best; the real scheduler may choose any of them.</source>
        <translation>%1이(가) 공동 1위이며, 실제 스케줄러는 어느 것이든 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 wins with %2 points to the %3 of %4, mostly through %5.</source>
        <translation>%1이(가) %2점으로 %4(%3점)을(를) 이기며, 주로 %5 덕분입니다.</translation>
    </message>
    <message>
        <source>It has no requests, so it never changes the even CPU-to-memory ratio that BalancedAllocation rewards there (%1 to %2), and such pods all pile onto that node.</source>
        <translation>요청이 없어서 BalancedAllocation이 높이 사는 그곳의 고른 CPU 대 메모리 비율(%1 대 %2)을 바꾸지 않으므로, 이런 파드는 모두 그 노드에 몰립니다.</translation>
    </message>
    <message>
        <source>Kubernetes 1.33 and later skip that score for them; without it %1 wins.</source>
        <translation>Kubernetes 1.33부터는 이런 파드에 그 점수를 건너뛰며, 그러면 %1이(가) 이깁니다.</translation>
    </message>
    <message>
        <source>free devices match, but kube-scheduler gives a later `All` alternative one device, and wants the rest from the first alternative</source>
        <translation>조건에 맞는 빈 디바이스는 있지만, kube-scheduler는 첫 번째가 아닌 `All` 대안에 디바이스를 하나만 주고 나머지는 첫 번째 대안에서 찾음</translation>
    </message>
    <message>
        <source>%1 waits at Permit, reserved on %2</source>
        <translation>%1이(가) %2에 예약된 채 Permit에서 기다립니다</translation>
    </message>
    <message>
        <source>It goes to %1.</source>
        <translation>%1에 배치됩니다.</translation>
    </message>
    <message>
        <source>%1 does not exist in this release: %2 replaces it</source>
        <translation>이 릴리스에는 %1이(가) 없습니다. %2이(가) 대신합니다</translation>
    </message>
    <message>
        <source>only one QueueSort plugin may be enabled: disable %1</source>
        <translation>QueueSort 플러그인은 하나만 켤 수 있습니다. %1을(를) 끄세요</translation>
    </message>
    <message>
        <source>No node fits %1, so none is scored.</source>
        <translation>%1에 적합한 노드가 없어 점수를 매기지 않습니다.</translation>
    </message>
    <message>
        <source>The nominated node %1 wins without scores.</source>
        <translation>지명된 노드 %1이(가) 점수 없이 선택됩니다.</translation>
    </message>
    <message>
        <source>Only %1 fits, so it wins without scores.</source>
        <translation>%1만 적합하므로 점수 없이 선택됩니다.</translation>
    </message>
    <message>
        <source>No plugin scores this pod, so all nodes that fit tie.</source>
        <translation>이 파드에 점수를 매기는 플러그인이 없어 적합한 노드는 모두 동점입니다.</translation>
    </message>
    <message>
        <source>%1 may decide otherwise</source>
        <translation>%1의 판정이 다를 수 있습니다</translation>
    </message>
    <message>
        <source>the connection was dropped (%1). Check any VPN, tunnel or load balancer.</source>
        <translation>연결이 끊어졌습니다(%1). VPN, 터널, 로드 밸런서를 확인하세요.</translation>
    </message>
    <message>
        <source>it did not answer in time. Check your VPN and that the cluster admits your address, or give a longer --request-timeout.</source>
        <translation>제때 응답하지 않았습니다. VPN과 클러스터가 이 주소를 허용하는지 확인하거나 --request-timeout을 늘리세요.</translation>
    </message>
    <message>
        <source>%1 through the proxy %2</source>
        <translation>%1(프록시 %2 경유)</translation>
    </message>
    <message>
        <source>cannot read the version of %1: %2</source>
        <translation>%1의 버전을 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>the answer is not a list of them. Check any gateway in front of the server.</source>
        <translation>응답이 해당 목록이 아닙니다. 서버 앞의 게이트웨이를 확인하세요.</translation>
    </message>
    <message>
        <source>cannot list %1 at %2: %3</source>
        <translation>%2에서 %1 목록을 가져올 수 없습니다: %3</translation>
    </message>
    <message>
        <source>its pages never end, as `continue` leads nowhere new. Check any gateway in front of the server.</source>
        <translation>`continue`가 새 페이지로 이어지지 않아 목록이 끝나지 않습니다. 서버 앞의 게이트웨이를 확인하세요.</translation>
    </message>
    <message>
        <source>the OIDC token of the context %1 expired on %2. To refresh it, run `kubectl version` in that context, or log in again.</source>
        <translation>컨텍스트 %1의 OIDC 토큰이 %2에 만료되었습니다. 그 컨텍스트에서 `kubectl version`을 실행해 갱신하거나 다시 로그인하세요.</translation>
    </message>
    <message>
        <source>a group, a UID or an extra can only be impersonated with a user: give --as</source>
        <translation>그룹, UID, extra는 사용자와 함께만 가장할 수 있습니다. --as를 지정하세요</translation>
    </message>
    <message>
        <source>the context %1 has no OIDC token yet. To get one, run `kubectl version` in that context, or log in again.</source>
        <translation>컨텍스트 %1에 아직 OIDC 토큰이 없습니다. 그 컨텍스트에서 `kubectl version`을 실행해 받거나 다시 로그인하세요.</translation>
    </message>
    <message>
        <source>the context %1 uses the auth-provider %2, which kubectl no longer has. Fetch a new kubeconfig, with an exec plugin.</source>
        <translation>컨텍스트 %1은(는) kubectl에서 제거된 auth-provider %2을(를) 사용합니다. exec 플러그인을 쓰는 kubeconfig를 새로 받으세요.</translation>
    </message>
    <message>
        <source>%1: the user of the context %2 has both a token and a `username`. Remove one.</source>
        <translation>%1: 컨텍스트 %2의 사용자에 토큰과 `username`이 모두 있습니다. 하나를 지우세요.</translation>
    </message>
    <message>
        <source>Still waiting for %1 from %2, after %3 s</source>
        <translation>%3초째 %2에서 %1을(를) 기다리는 중</translation>
    </message>
    <message>
        <source>a first answer</source>
        <translation>첫 응답</translation>
    </message>
    <message>
        <source>Verdicts are uncertain: %1</source>
        <translation>판정이 불확실합니다: %1</translation>
    </message>
    <message>
        <source>cannot watch %1 at %2: %3</source>
        <translation>%2에서 %1을(를) watch할 수 없습니다: %3</translation>
    </message>
    <message>
        <source>the watch ended as soon as it began</source>
        <translation>watch가 시작하자마자 끝났습니다</translation>
    </message>
    <message>
        <source>the answer is not a watch event. Check any gateway in front of the server.</source>
        <translation>응답이 watch 이벤트가 아닙니다. 서버 앞의 게이트웨이를 확인하세요.</translation>
    </message>
    <message>
        <source>Marked %1 as no longer preempted</source>
        <translation>%1의 선점됨 표시를 해제</translation>
    </message>
    <message>
        <source>%1, while the cluster could not be watched: %2</source>
        <translation>%1. 그동안 클러스터를 감시할 수 없었습니다: %2</translation>
    </message>
    <message>
        <source>The cluster changed, so %1 did not evict all of its victims</source>
        <translation>클러스터가 바뀌어 %1의 희생 파드 중 일부 또는 전부를 축출하지 않음</translation>
    </message>
    <message>
        <source>chooses the cluster to write to, and cannot be used: %1</source>
        <translation>쓰기 대상 클러스터를 정하는 값인데 사용할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>names the cluster at %1, but the context %2 is at %3. Nothing was written.</source>
        <translation>%1의 클러스터를 가리키지만 컨텍스트 %2은(는) %3에 있습니다. 아무것도 쓰지 않았습니다.</translation>
    </message>
    <message>
        <source>Using the configuration&apos;s kubeconfig, %1, and not --kubeconfig</source>
        <translation>--kubeconfig 대신 설정의 kubeconfig %1을(를) 사용</translation>
    </message>
    <message>
        <source>Using the configuration&apos;s kubeconfig, %1</source>
        <translation>설정의 kubeconfig %1을(를) 사용</translation>
    </message>
    <message>
        <source>the pods of %1 %2 differ from this template, and stay as they are: no rollout is played</source>
        <translation>%1 %2의 파드는 이 템플릿과 다르며 그대로 둡니다: 롤아웃은 재현하지 않습니다</translation>
    </message>
    <message>
        <source>that makes %1 waiting pods and claims in total, more than the limit of %2</source>
        <translation>대기 중인 파드와 클레임이 모두 %1개가 되어 한도 %2개를 넘습니다</translation>
    </message>
    <message>
        <source>must be a whole number of pages of %1</source>
        <translation>%1 페이지의 정수배여야 합니다</translation>
    </message>
    <message>
        <source>huge pages need a request or a limit for cpu or memory beside them</source>
        <translation>huge page에는 cpu 또는 memory의 요청이나 제한이 함께 있어야 합니다</translation>
    </message>
    <message>
        <source>only cpu, memory and huge pages can be set for the whole pod</source>
        <translation>파드 전체에는 cpu, memory, huge page만 설정할 수 있습니다</translation>
    </message>
    <message>
        <source>%1 for the whole pod is below the %2 of its containers together</source>
        <translation>파드 전체의 %1이(가) 컨테이너 합계 %2보다 작습니다</translation>
    </message>
    <message>
        <source>resources for the whole pod cannot hold `claims`, or be set on Windows</source>
        <translation>파드 전체의 리소스에는 `claims`를 넣을 수 없고, Windows에서는 설정할 수 없습니다</translation>
    </message>
    <message>
        <source>%1 is above the limit of %2 for the whole pod</source>
        <translation>%1이(가) 파드 전체의 제한 %2보다 큽니다</translation>
    </message>
    <message>
        <source>The requests on %1 overflow kube-scheduler&apos;s 64-bit sum, so a full node can look free to it. Check the units in %2.</source>
        <translation>%1의 요청이 kube-scheduler의 64비트 합계를 넘쳐, 가득 찬 노드가 비어 보일 수 있습니다. %2의 단위를 확인하세요.</translation>
    </message>
    <message>
        <source>The requests of %1 overflow kube-scheduler&apos;s 64 bits, so it may take them for less, or for none. Check their units.</source>
        <translation>%1의 요청이 kube-scheduler의 64비트를 넘쳐, 더 작거나 없는 것으로 취급될 수 있습니다. 단위를 확인하세요.</translation>
    </message>
    <message>
        <source>%1: 1 file was not read, as it does not look like a dump or a manifest: %2</source>
        <translation>%1: 덤프나 매니페스트로 보이지 않아 파일 1개를 읽지 않았습니다: %2</translation>
    </message>
    <message>
        <source>%1: %2 files were not read, as they do not look like dumps or manifests: %3</source>
        <translation>%1: 덤프나 매니페스트로 보이지 않아 파일 %2개를 읽지 않았습니다: %3</translation>
    </message>
    <message>
        <source>the server refused to list %1</source>
        <translation>서버가 %1 목록 조회를 거부했습니다</translation>
    </message>
    <message>
        <source>kubectl failed here, so objects may be missing</source>
        <translation>여기서 kubectl이 실패했으므로 오브젝트가 빠져 있을 수 있습니다</translation>
    </message>
    <message>
        <source>a table is too little to go on: it has no requests, taints or affinity. Run: %1</source>
        <translation>표만으로는 판단할 수 없습니다. 요청량, 테인트, 어피니티가 없기 때문입니다. 다음을 실행하세요: %1</translation>
    </message>
    <message>
        <source>pods cannot be picked by `%1` here, as their addresses are not kept</source>
        <translation>파드의 주소는 보관하지 않으므로 여기서는 `%1`(으)로 파드를 고를 수 없습니다</translation>
    </message>
    <message>
        <source>%1 cannot be picked by the field `%2`, only by %3</source>
        <translation>%1은(는) `%2` 필드로 고를 수 없습니다. 쓸 수 있는 필드: %3</translation>
    </message>
    <message>
        <source>`%1` is no field selector: write FIELD=VALUE or FIELD!=VALUE</source>
        <translation>`%1`은(는) 필드 셀렉터가 아닙니다. FIELD=VALUE 또는 FIELD!=VALUE로 쓰세요</translation>
    </message>
    <message>
        <source>Make %1 terms of its affinity preferences</source>
        <translation>어피니티 조건 %1개를 선호 조건으로 바꾸기</translation>
    </message>
    <message>
        <source>Make %1 terms of its anti-affinity preferences</source>
        <translation>안티어피니티 조건 %1개를 선호 조건으로 바꾸기</translation>
    </message>
    <message>
        <source>The search for fixes used up its budget of work, so it is uncertain whether another change would place it</source>
        <translation>해결책 탐색이 작업 한도를 모두 써서, 다른 변경으로 배치할 수 있는지는 불확실합니다</translation>
    </message>
    <message>
        <source>No rollout is shown for %1, as what scheduling reads of the template is the same. Other fields, such as `env`, were not compared.</source>
        <translation>템플릿에서 스케줄링이 읽는 부분이 같으므로 %1의 롤아웃은 표시하지 않습니다. `env` 같은 다른 필드는 비교하지 않았습니다.</translation>
    </message>
    <message>
        <source>`%1` takes true or false, not `%2`</source>
        <translation>`%1`에는 `%2`이(가) 아니라 true 또는 false를 지정해야 합니다</translation>
    </message>
    <message>
        <source>Its pods stay: %1.</source>
        <translation>파드는 그대로 남습니다: %1.</translation>
    </message>
    <message>
        <source>%1 has %2 replicas, and --current-replicas expects %3</source>
        <translation>%1의 레플리카는 %2개인데 --current-replicas는 %3개를 기대합니다</translation>
    </message>
    <message>
        <source>the quote at position %1 is not closed</source>
        <translation>%1번째 위치의 따옴표가 닫히지 않았습니다</translation>
    </message>
    <message>
        <source>%1 is not at the resourceVersion %2</source>
        <translation>%1의 resourceVersion이 %2이(가) 아닙니다</translation>
    </message>
    <message>
        <source>Nothing changes, because of --dry-run.</source>
        <translation>--dry-run이므로 아무것도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Nothing that scheduling reads changes.</source>
        <translation>스케줄링이 읽는 내용은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>The claim %1 was not described, but may exist</source>
        <translation>클레임 %1은(는) describe 출력에 없지만 존재할 수 있습니다</translation>
    </message>
    <message>
        <source>The volume %1 was not described, but may exist</source>
        <translation>볼륨 %1은(는) describe 출력에 없지만 존재할 수 있습니다</translation>
    </message>
    <message>
        <source>The storage class %1 was not described, but may exist</source>
        <translation>스토리지 클래스 %1은(는) describe 출력에 없지만 존재할 수 있습니다</translation>
    </message>
    <message>
        <source>The cluster&apos;s scheduler counted %1, and the text has only %2</source>
        <translation>클러스터의 스케줄러는 %1을(를) 셌지만 텍스트에는 %2개뿐입니다</translation>
    </message>
    <message>
        <source>The text lacks some or all of the pods on %1, so it may be fuller than it looks</source>
        <translation>텍스트에 %1의 파드 일부 또는 전부가 없어, 보이는 것보다 더 차 있을 수 있습니다</translation>
    </message>
    <message>
        <source>its affinity and its minDomains</source>
        <translation>어피니티와 minDomains</translation>
    </message>
    <message>
        <source>its affinity and which init containers are sidecars</source>
        <translation>어피니티와 초기화 컨테이너의 사이드카 여부</translation>
    </message>
    <message>
        <source>its affinity</source>
        <translation>어피니티</translation>
    </message>
    <message>
        <source>its affinity and its scheduling gates</source>
        <translation>어피니티와 스케줄링 게이트</translation>
    </message>
    <message>
        <source>Only its row in a node&apos;s table is known, so the verdict may be wrong</source>
        <translation>노드의 표에 있는 한 줄만 알 수 있어 판정이 틀릴 수 있습니다</translation>
    </message>
    <message>
        <source>Its description ends before its tolerations, so the verdict may be wrong</source>
        <translation>describe 출력이 톨러레이션 앞에서 끝나 판정이 틀릴 수 있습니다</translation>
    </message>
    <message>
        <source>the selector of the claim %1</source>
        <translation>클레임 %1의 셀렉터</translation>
    </message>
    <message>
        <source>the size of the claim %1</source>
        <translation>클레임 %1의 크기</translation>
    </message>
    <message>
        <source>the overhead of its RuntimeClass</source>
        <translation>RuntimeClass의 오버헤드</translation>
    </message>
    <message>
        <source>Without a manifest the verdict may be wrong, as kubectl describe omits %1</source>
        <translation>kubectl describe에는 %1이(가) 나오지 않아, 매니페스트 없이는 판정이 틀릴 수 있습니다</translation>
    </message>
    <message>
        <source>A quota may not apply to it, as kubectl describe omits scope selectors</source>
        <translation>kubectl describe에는 범위 셀렉터가 나오지 않아, 쿼터가 이 파드에 적용되지 않을 수도 있습니다</translation>
    </message>
    <message>
        <source>A node&apos;s table gives only its totals beyond cpu and memory, so other pods may hold them</source>
        <translation>노드의 표는 cpu와 memory 외에는 합계만 보여 주므로, 실제로는 다른 파드가 쓰고 있을 수 있습니다</translation>
    </message>
    <message>
        <source>A node&apos;s table omits its pods&apos; labels, ports and priorities, so the verdict may differ</source>
        <translation>노드의 표에는 파드의 레이블, 포트, 우선순위가 없어 판정이 다를 수 있습니다</translation>
    </message>
    <message>
        <source>Other pods may keep it off their nodes, as kubectl describe omits their affinity</source>
        <translation>kubectl describe에는 다른 파드의 어피니티가 나오지 않아, 그 파드들이 이 파드를 자기 노드에서 막을 수 있습니다</translation>
    </message>
    <message>
        <source>Another node may score higher, as kubectl describe omits the nodes&apos; images</source>
        <translation>kubectl describe에는 노드의 이미지가 나오지 않아, 다른 노드의 점수가 더 높을 수 있습니다</translation>
    </message>
    <message>
        <source>%1: did not read %2, whose kinds are not read from kubectl describe</source>
        <translation>%1: kubectl describe에서 읽지 않는 종류여서 %2을(를) 읽지 않았습니다</translation>
    </message>
    <message>
        <source>the manifest of %1 does not fit it: %2</source>
        <translation>%1의 매니페스트가 맞지 않습니다: %2</translation>
    </message>
    <message>
        <source>a taint</source>
        <translation>테인트</translation>
    </message>
    <message>
        <source>this node lacks `Taints` or the indented lines under `Allocatable`: paste all of kubectl&apos;s text as it is</source>
        <translation>이 노드에 `Taints` 또는 `Allocatable` 아래의 들여쓴 줄이 없습니다. kubectl의 출력 전체를 그대로 붙여 넣으세요</translation>
    </message>
    <message>
        <source>a container with ports such as 80/TCP</source>
        <translation>80/TCP 같은 포트가 있는 컨테이너</translation>
    </message>
    <message>
        <source>a toleration</source>
        <translation>톨러레이션</translation>
    </message>
    <message>
        <source>a spread constraint</source>
        <translation>분배 제약 조건</translation>
    </message>
    <message>
        <source>this lacks the indented lines under `Containers`: paste all of kubectl&apos;s text as it is</source>
        <translation>`Containers` 아래의 들여쓴 줄이 없습니다. kubectl의 출력 전체를 그대로 붙여 넣으세요</translation>
    </message>
    <message>
        <source>cannot read `%1` as %2</source>
        <translation>`%1`을(를) %2(으)로 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>a selector</source>
        <translation>셀렉터</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>a quantity</source>
        <translation>수량</translation>
    </message>
    <message>
        <source>a label</source>
        <translation>레이블</translation>
    </message>
    <message>
        <source>No nodes and no pods were collected, so nothing was judged.</source>
        <translation>노드와 파드가 수집되지 않아 아무것도 판정하지 않았습니다.</translation>
    </message>
    <message>
        <source>No pods were collected, so nothing was judged.</source>
        <translation>파드가 수집되지 않아 아무것도 판정하지 않았습니다.</translation>
    </message>
    <message>
        <source>No running pods were collected, so every node looks empty.</source>
        <translation>실행 중인 파드가 수집되지 않아 모든 노드가 비어 보입니다.</translation>
    </message>
    <message>
        <source>The cluster has no nodes.</source>
        <translation>클러스터에 노드가 없습니다.</translation>
    </message>
    <message>
        <source>No nodes were collected, so no pod can be placed.</source>
        <translation>노드가 수집되지 않아 어떤 파드도 배치할 수 없습니다.</translation>
    </message>
    <message>
        <source>The dump has only a sample of the pods.</source>
        <translation>덤프에는 파드의 일부 표본만 있습니다.</translation>
    </message>
    <message>
        <source>Pods were collected only from %1.</source>
        <translation>파드는 %1에서만 수집되었습니다.</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>%1을(를) 읽을 수 없었습니다.</translation>
    </message>
    <message>
        <source>there is no namespace named %1; the nearest is %2</source>
        <translation>%1 네임스페이스가 없습니다. 가장 가까운 이름은 %2입니다</translation>
    </message>
    <message>
        <source>there is no namespace named %1</source>
        <translation>%1 네임스페이스가 없습니다</translation>
    </message>
    <message>
        <source>the pods of %1 were not collected, only those of %2</source>
        <translation>%1의 파드는 수집되지 않았고 %2의 파드만 있습니다</translation>
    </message>
    <message>
        <source>The dump has no pods. A complete one is made with: %1</source>
        <translation>덤프에 파드가 없습니다. 완전한 덤프를 만드는 명령: %1</translation>
    </message>
    <message>
        <source>The volume %1 is Released: it still names the deleted claim %2.</source>
        <translation>볼륨 %1이(가) Released 상태입니다: 삭제된 클레임 %2을(를) 아직 가리킵니다.</translation>
    </message>
    <message>
        <source>The volume %1 is %2, not Available.</source>
        <translation>볼륨 %1은(는) Available이 아니라 %2 상태입니다.</translation>
    </message>
    <message>
        <source>No volume is free: %1 is bound to %2.</source>
        <translation>남은 볼륨이 없습니다: %1은(는) %2에 바인딩되어 있습니다.</translation>
    </message>
    <message>
        <source>The volume %1 is reserved for %2.</source>
        <translation>볼륨 %1은(는) %2에 예약되어 있습니다.</translation>
    </message>
    <message>
        <source>Provide another volume like %1</source>
        <translation>%1과(와) 같은 볼륨을 하나 더 제공</translation>
    </message>
    <message>
        <source>The claim has the class &quot;%1&quot;, and the volume %2 has &quot;%3&quot;.</source>
        <translation>클레임의 클래스는 &quot;%1&quot;인데 볼륨 %2의 클래스는 &quot;%3&quot;입니다.</translation>
    </message>
    <message>
        <source>The claim asks for %1, and the largest free volume holds %2.</source>
        <translation>클레임은 %1을(를) 요구하는데 남은 볼륨 중 가장 큰 것은 %2입니다.</translation>
    </message>
    <message>
        <source>The claim asks for %1, and the volume %2 offers %3.</source>
        <translation>클레임은 %1을(를) 요구하는데 볼륨 %2은(는) %3을(를) 제공합니다.</translation>
    </message>
    <message>
        <source>The claim&apos;s volumeMode is %1, and that of the volume %2 is %3.</source>
        <translation>클레임의 volumeMode는 %1인데 볼륨 %2은(는) %3입니다.</translation>
    </message>
    <message>
        <source>The claim selects %1, and no free volume has that label.</source>
        <translation>클레임은 %1을(를) 고르는데 남은 볼륨에는 그 레이블이 없습니다.</translation>
    </message>
    <message>
        <source>no class</source>
        <translation>클래스 없음</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>클래스 %1</translation>
    </message>
    <message>
        <source>The claim names the volume %1, which is not there.</source>
        <translation>클레임이 지정한 볼륨 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>The free volume %1 would fit, but its class is &quot;%2&quot;.</source>
        <translation>남은 볼륨 %1이(가) 맞지만 클래스가 &quot;%2&quot;입니다.</translation>
    </message>
    <message>
        <source>The claim waits for its first pod, and the volume %1 fits it.</source>
        <translation>클레임이 첫 파드를 기다리고 있으며 볼륨 %1이(가) 맞습니다.</translation>
    </message>
    <message>
        <source>The claim is not bound yet, though the volume %1 fits it.</source>
        <translation>볼륨 %1이(가) 맞는데도 클레임이 아직 바인딩되지 않았습니다.</translation>
    </message>
    <message>
        <source>The claim has not been given the default class %1 yet.</source>
        <translation>클레임에 기본 클래스 %1이(가) 아직 지정되지 않았습니다.</translation>
    </message>
    <message>
        <source>The claim names no storage class, and no class is the default.</source>
        <translation>클레임에 스토리지 클래스가 없고 기본 클래스도 없습니다.</translation>
    </message>
    <message>
        <source>The cluster has %1.</source>
        <translation>클러스터에는 %1이(가) 있습니다.</translation>
    </message>
    <message>
        <source>It is not marked as the default.</source>
        <translation>기본값으로 표시되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The cluster has no storage class at all.</source>
        <translation>클러스터에 스토리지 클래스가 하나도 없습니다.</translation>
    </message>
    <message>
        <source>Install a storage driver and make its class the default, or provide a volume</source>
        <translation>스토리지 드라이버를 설치하고 그 클래스를 기본으로 지정하거나 볼륨 제공</translation>
    </message>
    <message>
        <source>The claim asks for the storage class %1, which does not exist.</source>
        <translation>클레임이 요구하는 스토리지 클래스 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>The claim is not bound, and its class %1 is not in the dump.</source>
        <translation>클레임이 바인딩되지 않았고 그 클래스 %1은(는) 덤프에 없습니다.</translation>
    </message>
    <message>
        <source>The nearest is %1.</source>
        <translation>가장 비슷한 것은 %1입니다.</translation>
    </message>
    <message>
        <source>It is not there.</source>
        <translation>존재하지 않습니다.</translation>
    </message>
    <message>
        <source>Install a storage driver with the class %1, or provide a volume of that class</source>
        <translation>클래스 %1을(를) 갖춘 스토리지 드라이버를 설치하거나 그 클래스의 볼륨 제공</translation>
    </message>
    <message>
        <source>The claim asks for a volume without a class, and there is none.</source>
        <translation>클레임이 클래스 없는 볼륨을 요구하는데 그런 볼륨이 없습니다.</translation>
    </message>
    <message>
        <source>There is no volume of the class %1, which provisions none.</source>
        <translation>클래스 %1의 볼륨이 없고, 이 클래스는 프로비저닝도 하지 않습니다.</translation>
    </message>
    <message>
        <source>Its provisioner is %1, so its volumes are made by hand.</source>
        <translation>프로비저너가 %1이므로 볼륨을 직접 만들어야 합니다.</translation>
    </message>
    <message>
        <source>Provide a volume for the claim %1</source>
        <translation>클레임 %1에 맞는 볼륨 제공</translation>
    </message>
    <message>
        <source>A claim with a selector is never provisioned.</source>
        <translation>셀렉터가 있는 클레임은 프로비저닝되지 않습니다.</translation>
    </message>
    <message>
        <source>The claim waits for its first pod, and %1 then makes its volume.</source>
        <translation>클레임이 첫 파드를 기다리고 있으며 그 뒤에 %1이(가) 볼륨을 만듭니다.</translation>
    </message>
    <message>
        <source>The claim waits for %1, which has made no volume.</source>
        <translation>클레임이 기다리는 %1이(가) 볼륨을 만들지 않았습니다.</translation>
    </message>
    <message>
        <source>Its volumes are made by %1.</source>
        <translation>볼륨은 %1이(가) 만듭니다.</translation>
    </message>
    <message>
        <source>%1 fails to make its volume: &quot;%2&quot;.</source>
        <translation>%1이(가) 볼륨을 만들지 못합니다: &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Mend what %1 reports</source>
        <translation>%1이(가) 보고한 문제 해결</translation>
    </message>
    <message>
        <source>Its volume must be made by %1, and no node has that driver.</source>
        <translation>볼륨은 %1이(가) 만들어야 하는데 어느 노드에도 그 드라이버가 없습니다.</translation>
    </message>
    <message>
        <source>No CSINode lists it.</source>
        <translation>어느 CSINode에도 나와 있지 않습니다.</translation>
    </message>
    <message>
        <source>Install the CSI driver %1</source>
        <translation>CSI 드라이버 %1 설치</translation>
    </message>
    <message>
        <source>No controller ran here, so on a real cluster it may soon have one.</source>
        <translation>여기서는 컨트롤러가 실행되지 않았으므로 실제 클러스터에서는 곧 생길 수 있습니다.</translation>
    </message>
    <message>
        <source>It has reported no error, so it may not be running.</source>
        <translation>오류를 보고한 적이 없어 실행 중이 아닐 수 있습니다.</translation>
    </message>
    <message>
        <source>Check that the provisioner %1 runs, and read its log</source>
        <translation>프로비저너 %1이(가) 실행 중인지 보고 로그 확인</translation>
    </message>
    <message>
        <source>Its claim %1 does not exist.</source>
        <translation>클레임 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Its claim %1 is not in the dump.</source>
        <translation>클레임 %1이(가) 덤프에 없습니다.</translation>
    </message>
    <message>
        <source>There is one in the namespace %1, but a pod can use only those of its own.</source>
        <translation>네임스페이스 %1에 하나 있지만 파드는 자기 네임스페이스의 것만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Create the claim %1 in the namespace %2</source>
        <translation>네임스페이스 %2에 클레임 %1 생성</translation>
    </message>
    <message>
        <source>See whether the claim exists</source>
        <translation>클레임이 있는지 확인</translation>
    </message>
    <message>
        <source>The claim %1 is being deleted.</source>
        <translation>클레임 %1이(가) 삭제 중입니다.</translation>
    </message>
    <message>
        <source>It stays until no pod uses it.</source>
        <translation>쓰는 파드가 없어질 때까지 남아 있습니다.</translation>
    </message>
    <message>
        <source>Delete the pods that use it, and create the claim again</source>
        <translation>이를 쓰는 파드를 삭제하고 클레임을 다시 생성</translation>
    </message>
    <message>
        <source>The claim is bound to the volume %1, which is not there.</source>
        <translation>클레임이 바인딩된 볼륨 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>The claim is bound to %1.</source>
        <translation>클레임이 %1에 바인딩되어 있습니다.</translation>
    </message>
    <message>
        <source>%1 may set that label, but does not tolerate %2.</source>
        <translation>그 레이블은 %1이(가) 붙이는 것일 수 있는데 %2을(를) 톨러레이트하지 않습니다.</translation>
    </message>
    <message>
        <source>It does not run on %1. %2</source>
        <translation>%1에서 실행되지 않습니다. %2</translation>
    </message>
    <message>
        <source>Let %1 tolerate %2, so that it can label the nodes for %3</source>
        <translation>%3에 필요한 레이블을 노드에 붙일 수 있도록 %1에 %2 톨러레이션 추가</translation>
    </message>
    <message>
        <source>It wants no node. %1</source>
        <translation>파드를 두려는 노드가 없습니다. %1</translation>
    </message>
    <message>
        <source>Let %1 tolerate %2</source>
        <translation>%1에 %2 톨러레이션 추가</translation>
    </message>
    <message>
        <source>Label the nodes that %1 is meant for, or correct its selector</source>
        <translation>%1의 대상 노드에 레이블을 붙이거나 셀렉터 수정</translation>
    </message>
    <message>
        <source>No DaemonSet looks like its device plugin.</source>
        <translation>디바이스 플러그인으로 보이는 DaemonSet이 없습니다.</translation>
    </message>
    <message>
        <source>Install the device plugin for %1, on nodes that have the hardware</source>
        <translation>하드웨어가 있는 노드에 %1의 디바이스 플러그인 설치</translation>
    </message>
    <message>
        <source>Its device plugin %1 wants no node.</source>
        <translation>디바이스 플러그인 %1이(가) 파드를 두려는 노드가 없습니다.</translation>
    </message>
    <message>
        <source>Its device plugin %1 runs, but has found no device.</source>
        <translation>디바이스 플러그인 %1이(가) 실행 중이지만 디바이스를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>It runs, and advertises nothing.</source>
        <translation>실행 중이지만 아무것도 알리지 않습니다.</translation>
    </message>
    <message>
        <source>Read the log of %1: the driver or the container runtime&apos;s set-up is often missing</source>
        <translation>%1의 로그 확인: 드라이버나 컨테이너 런타임 설정이 빠진 경우가 많음</translation>
    </message>
    <message>
        <source>Its device plugin %1 is not running.</source>
        <translation>디바이스 플러그인 %1이(가) 실행 중이 아닙니다.</translation>
    </message>
    <message>
        <source>Its pod %1 is not ready.</source>
        <translation>파드 %1이(가) 준비되지 않았습니다.</translation>
    </message>
    <message>
        <source>Get the pod %1 a node</source>
        <translation>파드 %1부터 노드에 배치</translation>
    </message>
    <message>
        <source>Its pods are spread unevenly: %1 in %2, and %3 in %4.</source>
        <translation>파드가 고르게 분배되지 않았습니다: %2에 %1개, %4에 %3개.</translation>
    </message>
    <message>
        <source>Pods of the outgoing revision counted in its spread during the rollout.</source>
        <translation>롤아웃 중에 이전 리비전의 파드가 분배 계산에 들어갔습니다.</translation>
    </message>
    <message>
        <source>Add matchLabelKeys: [pod-template-hash] to its spread, which restarts its pods</source>
        <translation>분배 제약에 matchLabelKeys: [pod-template-hash] 추가 (파드가 재시작됨)</translation>
    </message>
    <message>
        <source>%1 cannot take one: %2.</source>
        <translation>%1은(는) 파드를 받을 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>A new pod could go to %1 now, but nothing moves pods that run.</source>
        <translation>새 파드는 이제 %1에 갈 수 있지만 실행 중인 파드는 옮겨지지 않습니다.</translation>
    </message>
    <message>
        <source>The score %1 puts %2 ahead of %3 by %4 points.</source>
        <translation>%1 점수에서 %2이(가) %3보다 %4점 앞섭니다.</translation>
    </message>
    <message>
        <source>It wants no pods now.</source>
        <translation>지금은 원하는 파드가 없습니다.</translation>
    </message>
    <message>
        <source>None of its pods is in the dump.</source>
        <translation>덤프에 이 워크로드의 파드가 없습니다.</translation>
    </message>
    <message>
        <source>Its pod is on %1.</source>
        <translation>파드가 %1에 있습니다.</translation>
    </message>
    <message>
        <source>All %1 pods have a node.</source>
        <translation>파드 %1개 모두 노드가 있습니다.</translation>
    </message>
    <message>
        <source>They are on %1.</source>
        <translation>%1에 있습니다.</translation>
    </message>
    <message>
        <source>They are on %1: %2.</source>
        <translation>%1에 있습니다: %2.</translation>
    </message>
    <message>
        <source>Its disk is on %1, which %2.</source>
        <translation>디스크가 있는 %1에 갈 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>Its disk is in %1, where %2 %3.</source>
        <translation>디스크가 %1에 있는데 그곳의 %2에 갈 수 없습니다: %3.</translation>
    </message>
    <message>
        <source>Its disk is in %1, where every node that it may use %2.</source>
        <translation>디스크가 %1에 있는데 그곳에서 쓸 수 있는 노드가 모두 거부합니다: %2.</translation>
    </message>
    <message>
        <source>It is in %1.</source>
        <translation>%1에 있습니다.</translation>
    </message>
    <message>
        <source>A maxUnavailable of %1 of %2 replicas rounds down to %3, so waiting never helps.</source>
        <translation>레플리카 %2개에 대한 maxUnavailable %1은(는) 내림하면 %3이므로 기다려도 소용없습니다.</translation>
    </message>
    <message>
        <source>A maxUnavailable of %1 lets no more go, so waiting never helps.</source>
        <translation>maxUnavailable이 %1이어서 더 내릴 수 없으므로 기다려도 소용없습니다.</translation>
    </message>
    <message>
        <source>The rollout is deadlocked: its old pods are in the way, and wait for this one.</source>
        <translation>롤아웃이 교착 상태입니다: 이전 파드가 자리를 막은 채 이 파드를 기다립니다.</translation>
    </message>
    <message>
        <source>It is of the old revision, and holds %1 until a new pod is ready.</source>
        <translation>이전 리비전의 파드이며 새 파드가 준비될 때까지 %1을(를) 차지합니다.</translation>
    </message>
    <message>
        <source>It fits once the terminating %1 is gone, which is %2 overdue.</source>
        <translation>종료 중인 %1이(가) 사라지면 들어가는데, 종료 기한이 %2 지났습니다.</translation>
    </message>
    <message>
        <source>It will fit on %1 once the terminating %2 is gone.</source>
        <translation>종료 중인 %2이(가) 사라지면 %1에 들어갑니다.</translation>
    </message>
    <message>
        <source>It would fit on %1, but for a cordon.</source>
        <translation>코든만 아니면 %1에 들어갑니다.</translation>
    </message>
    <message>
        <source>It would fit on %1, once back in service.</source>
        <translation>%1이(가) 복구되면 그곳에 들어갑니다.</translation>
    </message>
    <message>
        <source>Its disk is in %1, so no other node will do.</source>
        <translation>디스크가 %1에 있어 다른 노드는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Of the rest, %1 %2.</source>
        <translation>나머지 중 %1도 거부합니다: %2.</translation>
    </message>
    <message>
        <source>Its image is not built for %1/%2, which %3 runs.</source>
        <translation>이미지가 %3의 플랫폼인 %1/%2용으로 빌드되지 않았습니다.</translation>
    </message>
    <message>
        <source>It is a %1 pod, and %2 runs %3.</source>
        <translation>%1 파드인데 %2은(는) %3을(를) 실행합니다.</translation>
    </message>
    <message>
        <source>%1 runs Windows, and the pod does not ask for an operating system.</source>
        <translation>%1은(는) Windows 노드인데 파드가 운영 체제를 지정하지 않았습니다.</translation>
    </message>
    <message>
        <source>It has a node, but the kubelet reports %1.</source>
        <translation>노드는 있지만 kubelet이 %1을(를) 보고합니다.</translation>
    </message>
    <message>
        <source>It runs on %1, but is not ready.</source>
        <translation>%1에서 실행 중이지만 준비되지 않았습니다.</translation>
    </message>
    <message>
        <source>It has a node, but the kubelet has not started it.</source>
        <translation>노드는 있지만 kubelet이 아직 시작하지 않았습니다.</translation>
    </message>
    <message>
        <source>It is on %1</source>
        <translation>%1에 있음</translation>
    </message>
    <message>
        <source>Select the image&apos;s kubernetes.io/os and kubernetes.io/arch, or build it for this node</source>
        <translation>이미지에 맞는 kubernetes.io/os와 kubernetes.io/arch를 지정하거나 이 노드용으로 빌드</translation>
    </message>
    <message>
        <source>It says &quot;%1&quot;.</source>
        <translation>메시지는 &quot;%1&quot;입니다.</translation>
    </message>
    <message>
        <source>Scheduling is done.</source>
        <translation>스케줄링은 끝났습니다.</translation>
    </message>
    <message>
        <source>Read the log of its last run</source>
        <translation>직전 실행의 로그 확인</translation>
    </message>
    <message>
        <source>Read the kubelet&apos;s events</source>
        <translation>kubelet의 이벤트 확인</translation>
    </message>
    <message>
        <source>Its container %1 asks for %2m of %3, a few bytes at most: it probably means %2Mi.</source>
        <translation>컨테이너 %1이(가) 요청한 %3 %2m은 많아야 몇 바이트입니다: %2Mi를 뜻한 듯합니다.</translation>
    </message>
    <message>
        <source>The nodes have %1.</source>
        <translation>노드에는 %1이(가) 있습니다.</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>workers</source>
        <translation>워커</translation>
    </message>
    <message>
        <source>nodes that it may use</source>
        <translation>쓸 수 있는 노드</translation>
    </message>
    <message>
        <source>Both %1</source>
        <translation>%1 2개 모두</translation>
    </message>
    <message>
        <source>All %1 %2</source>
        <translation>%2 %1개 모두</translation>
    </message>
    <message>
        <source>both %1</source>
        <translation>%1 2개 모두</translation>
    </message>
    <message>
        <source>all %1 %2</source>
        <translation>%2 %1개 모두</translation>
    </message>
    <message>
        <source>node</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>%1 node</source>
        <translation>%1 노드</translation>
    </message>
    <message>
        <source>worker</source>
        <translation>워커</translation>
    </message>
    <message>
        <source>node that it may use</source>
        <translation>쓸 수 있는 노드</translation>
    </message>
    <message>
        <source>The node controller sets it from the kubelet&apos;s report, and clears it.</source>
        <translation>노드 컨트롤러가 kubelet의 보고에 따라 걸고 풉니다.</translation>
    </message>
    <message>
        <source>An autoscaler sets it on a node that it is about to remove.</source>
        <translation>오토스케일러가 곧 제거할 노드에 겁니다.</translation>
    </message>
    <message>
        <source>Wait for the replacement, or find out why none comes</source>
        <translation>대체 노드를 기다리거나 오지 않는 이유 확인</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>연결 불가</translation>
    </message>
    <message>
        <source>The node controller sets it when the kubelet falls silent, and clears it when that reports again.</source>
        <translation>kubelet의 보고가 끊기면 노드 컨트롤러가 걸고, 다시 보고하면 풉니다.</translation>
    </message>
    <message>
        <source>Bring back the machine or its kubelet</source>
        <translation>머신이나 그 kubelet 복구</translation>
    </message>
    <message>
        <source>out of service</source>
        <translation>서비스 중단</translation>
    </message>
    <message>
        <source>An administrator sets it on a node that is down, and must clear it.</source>
        <translation>관리자가 다운된 노드에 걸며, 직접 풀어야 합니다.</translation>
    </message>
    <message>
        <source>Bring back the machine, and then take the taint off</source>
        <translation>머신을 복구한 뒤 테인트 제거</translation>
    </message>
    <message>
        <source>shut down</source>
        <translation>전원 꺼짐</translation>
    </message>
    <message>
        <source>The cloud controller sets it while the machine is off.</source>
        <translation>머신이 꺼져 있는 동안 클라우드 컨트롤러가 겁니다.</translation>
    </message>
    <message>
        <source>Start the machine</source>
        <translation>머신 시작</translation>
    </message>
    <message>
        <source>NotReady</source>
        <translation>NotReady</translation>
    </message>
    <message>
        <source>Mend what the kubelet reports</source>
        <translation>kubelet이 보고한 문제 해결</translation>
    </message>
    <message>
        <source>without a network</source>
        <translation>네트워크 없음</translation>
    </message>
    <message>
        <source>The network plugin or the cloud&apos;s route controller clears it.</source>
        <translation>네트워크 플러그인이나 클라우드의 라우트 컨트롤러가 풉니다.</translation>
    </message>
    <message>
        <source>Mend the network plugin, or the cloud&apos;s routes</source>
        <translation>네트워크 플러그인이나 클라우드의 라우트 복구</translation>
    </message>
    <message>
        <source>short of disk space</source>
        <translation>디스크 공간 부족</translation>
    </message>
    <message>
        <source>Free or enlarge the node&apos;s disk: look at images, logs and emptyDir volumes</source>
        <translation>노드의 디스크를 비우거나 늘리기: 이미지, 로그, emptyDir 볼륨 확인</translation>
    </message>
    <message>
        <source>short of memory</source>
        <translation>메모리 부족</translation>
    </message>
    <message>
        <source>Free memory on the node: look for pods that use more than they request</source>
        <translation>노드의 메모리 확보: 요청보다 많이 쓰는 파드 확인</translation>
    </message>
    <message>
        <source>short of process IDs</source>
        <translation>프로세스 ID 부족</translation>
    </message>
    <message>
        <source>Stop whatever leaks processes on the node</source>
        <translation>노드에서 프로세스를 누수하는 원인 중지</translation>
    </message>
    <message>
        <source>waiting for the cloud controller</source>
        <translation>클라우드 컨트롤러 대기</translation>
    </message>
    <message>
        <source>The kubelet sets it under --cloud-provider=external, and the cloud controller manager clears it.</source>
        <translation>--cloud-provider=external일 때 kubelet이 걸고, 클라우드 컨트롤러 매니저가 풉니다.</translation>
    </message>
    <message>
        <source>Install or mend the cloud controller manager</source>
        <translation>클라우드 컨트롤러 매니저 설치 또는 복구</translation>
    </message>
    <message>
        <source>waiting for Cluster API</source>
        <translation>Cluster API 대기</translation>
    </message>
    <message>
        <source>Cluster API sets it, and clears it once it has matched the node to its Machine.</source>
        <translation>Cluster API가 걸고, 노드를 Machine과 짝지으면 풉니다.</translation>
    </message>
    <message>
        <source>Check that the node&apos;s providerID equals its Machine&apos;s</source>
        <translation>노드의 providerID가 Machine의 것과 같은지 확인</translation>
    </message>
    <message>
        <source>waiting for Karpenter</source>
        <translation>Karpenter 대기</translation>
    </message>
    <message>
        <source>Karpenter sets it, and clears it once it has matched the node to its NodeClaim.</source>
        <translation>Karpenter가 걸고, 노드를 NodeClaim과 짝지으면 풉니다.</translation>
    </message>
    <message>
        <source>Check that Karpenter runs, and read its log</source>
        <translation>Karpenter가 실행 중인지 보고 로그 확인</translation>
    </message>
    <message>
        <source>waiting for Cilium</source>
        <translation>Cilium 대기</translation>
    </message>
    <message>
        <source>Get the Cilium agent running on the node</source>
        <translation>노드에서 Cilium 에이전트 실행</translation>
    </message>
    <message>
        <source>waiting for an agent</source>
        <translation>에이전트 대기</translation>
    </message>
    <message>
        <source>Get the agent that the taint names running on the node</source>
        <translation>테인트가 가리키는 에이전트를 노드에서 실행</translation>
    </message>
    <message>
        <source>being removed</source>
        <translation>제거 중인</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1이(가) %2 상태입니다</translation>
    </message>
    <message>
        <source>%1 are %2</source>
        <translation>%1 %2 상태입니다</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot;.</source>
        <translation>%1: &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>It has the taint %1. %2</source>
        <translation>테인트 %1이(가) 있습니다. %2</translation>
    </message>
    <message>
        <source>%1 is %2: %3</source>
        <translation>%1이(가) %2입니다: %3</translation>
    </message>
    <message>
        <source>No network plugin is working there.</source>
        <translation>그곳에서 동작하는 네트워크 플러그인이 없습니다.</translation>
    </message>
    <message>
        <source>Install a network plugin (CNI), or mend the one that is there</source>
        <translation>네트워크 플러그인(CNI)을 설치하거나 기존 것을 복구</translation>
    </message>
    <message>
        <source>cordoned</source>
        <translation>코든된</translation>
    </message>
    <message>
        <source>It is cordoned, as kubectl cordon, a drain or an upgrade leaves a node.</source>
        <translation>kubectl cordon, 드레인, 업그레이드 뒤처럼 코든되어 있습니다.</translation>
    </message>
    <message>
        <source>%1 takes pods.</source>
        <translation>%1은(는) 파드를 받습니다.</translation>
    </message>
    <message>
        <source>%1 takes only pods that tolerate %2.</source>
        <translation>%1은(는) %2을(를) 톨러레이트하는 파드만 받습니다.</translation>
    </message>
    <message>
        <source>It runs %1, and has %2 cpu and %3 memory free.</source>
        <translation>%1을(를) 실행 중이며 cpu %2, 메모리 %3이(가) 남았습니다.</translation>
    </message>
    <message>
        <source>The cycle ends in an error.</source>
        <translation>사이클이 오류로 끝납니다.</translation>
    </message>
    <message>
        <source>There are no nodes.</source>
        <translation>노드가 없습니다.</translation>
    </message>
    <message>
        <source>There are no nodes in the dump.</source>
        <translation>덤프에 노드가 없습니다.</translation>
    </message>
    <message>
        <source>It is not tried yet: %1.</source>
        <translation>아직 시도되지 않습니다: %1.</translation>
    </message>
    <message>
        <source>Kueue has not admitted it yet.</source>
        <translation>Kueue가 아직 승인하지 않았습니다.</translation>
    </message>
    <message>
        <source>It has the scheduling gate %1.</source>
        <translation>스케줄링 게이트 %1이(가) 있습니다.</translation>
    </message>
    <message>
        <source>Ask Kueue what it waits for</source>
        <translation>Kueue가 무엇을 기다리는지 확인</translation>
    </message>
    <message>
        <source>The scheduling gate %1 holds it back.</source>
        <translation>스케줄링 게이트 %1에 막혀 있습니다.</translation>
    </message>
    <message>
        <source>Find out why the controller that owns %1 has not removed it</source>
        <translation>%1을(를) 관리하는 컨트롤러가 게이트를 제거하지 않은 이유 확인</translation>
    </message>
    <message>
        <source>Its scheduler %1 says &quot;%2&quot;.</source>
        <translation>스케줄러 %1의 메시지는 &quot;%2&quot;입니다.</translation>
    </message>
    <message>
        <source>It names the scheduler %1, which has not looked at it.</source>
        <translation>지정한 스케줄러 %1이(가) 이 파드를 살펴보지 않았습니다.</translation>
    </message>
    <message>
        <source>Its schedulerName is %1, and the known profiles are %2.</source>
        <translation>schedulerName은 %1이고 알려진 프로파일은 %2입니다.</translation>
    </message>
    <message>
        <source>Install or start the scheduler %1</source>
        <translation>스케줄러 %1 설치 또는 시작</translation>
    </message>
    <message>
        <source>It fits, but no scheduler has looked at it in %1.</source>
        <translation>들어갈 수 있지만 %1 동안 어떤 스케줄러도 살펴보지 않았습니다.</translation>
    </message>
    <message>
        <source>It has no PodScheduled condition and no scheduling event.</source>
        <translation>PodScheduled 컨디션도 스케줄링 이벤트도 없습니다.</translation>
    </message>
    <message>
        <source>Check that %1 runs and holds its lease</source>
        <translation>%1이(가) 실행 중이고 Lease를 쥐고 있는지 확인</translation>
    </message>
    <message>
        <source>It is on %1.</source>
        <translation>%1에 있습니다.</translation>
    </message>
    <message>
        <source>It reached %1 without the scheduler: %2.</source>
        <translation>스케줄러를 거치지 않고 %1에 놓였습니다: %2.</translation>
    </message>
    <message>
        <source>If it were new: %1</source>
        <translation>새 파드라면: %1</translation>
    </message>
    <message>
        <source>Once it is let in: %1</source>
        <translation>게이트가 풀리면: %1</translation>
    </message>
    <message>
        <source>Under %1: %2</source>
        <translation>%1 기준: %2</translation>
    </message>
    <message>
        <source>That breaks the PodDisruptionBudget %1, as every candidate breaks one.</source>
        <translation>모든 후보가 예산을 어기므로 PodDisruptionBudget %1을(를) 어기게 됩니다.</translation>
    </message>
    <message>
        <source>That node is the best of %1, because %2.</source>
        <translation>%2 때문에 후보 %1개 중 그 노드가 가장 낫습니다.</translation>
    </message>
    <message>
        <source>Its priority of %1 is below %2.</source>
        <translation>우선순위 %1이(가) %2보다 낮습니다.</translation>
    </message>
    <message>
        <source>It cannot preempt, as the pods in its way have the same priority.</source>
        <translation>자리를 막는 파드와 우선순위가 같아 선점할 수 없습니다.</translation>
    </message>
    <message>
        <source>It cannot preempt, as the pods in its way have a higher priority.</source>
        <translation>자리를 막는 파드의 우선순위가 더 높아 선점할 수 없습니다.</translation>
    </message>
    <message>
        <source>Quota %1 has no %2 left (%3 of %4).</source>
        <translation>쿼터 %1에 남은 %2이(가) 없습니다(%4 중 %3 사용).</translation>
    </message>
    <message>
        <source>It allows %1, and %2 is used.</source>
        <translation>%1까지 허용하며 %2을(를) 쓰고 있습니다.</translation>
    </message>
    <message>
        <source>Quota %1 needs resources on every container, and %2 lacks them.</source>
        <translation>쿼터 %1은(는) 모든 컨테이너에 리소스를 요구하는데 %2에는 없습니다.</translation>
    </message>
    <message>
        <source>It must set %1.</source>
        <translation>%1을(를) 설정해야 합니다.</translation>
    </message>
    <message>
        <source>It counts %1, so each container must set them.</source>
        <translation>%1을(를) 집계하므로 컨테이너마다 설정해야 합니다.</translation>
    </message>
    <message>
        <source>Its PriorityClass %1 does not exist.</source>
        <translation>PriorityClass %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Its service account %1 does not exist.</source>
        <translation>서비스 어카운트 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Create the service account %1, and give it the roles that the pod needs</source>
        <translation>서비스 어카운트 %1을(를) 만들고 파드에 필요한 롤 부여</translation>
    </message>
    <message>
        <source>A LimitRange refuses it: %1.</source>
        <translation>LimitRange가 거부합니다: %1.</translation>
    </message>
    <message>
        <source>It bounds the resources of the namespace&apos;s pods.</source>
        <translation>네임스페이스에 있는 파드의 리소스 범위를 정합니다.</translation>
    </message>
    <message>
        <source>The API server refuses its pods: &quot;%1&quot;.</source>
        <translation>API 서버가 파드를 거부합니다: &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Mend what the API server objects to: %1</source>
        <translation>API 서버가 지적한 문제 해결: %1</translation>
    </message>
    <message>
        <source>Its node %1 is gone.</source>
        <translation>대상 노드 %1이(가) 사라졌습니다.</translation>
    </message>
    <message>
        <source>No node matches its node affinity %1.</source>
        <translation>노드 어피니티 %1에 일치하는 노드가 없습니다.</translation>
    </message>
    <message>
        <source>No node matches the addedAffinity of its scheduler&apos;s profile.</source>
        <translation>스케줄러 프로파일의 addedAffinity에 일치하는 노드가 없습니다.</translation>
    </message>
    <message>
        <source>No node has %1.</source>
        <translation>%1인 노드가 없습니다.</translation>
    </message>
    <message>
        <source>It asks for a node with %1.</source>
        <translation>%1인 노드를 요구합니다.</translation>
    </message>
    <message>
        <source>No node has both %1 and %2.</source>
        <translation>%1과(와) %2을(를) 모두 만족하는 노드가 없습니다.</translation>
    </message>
    <message>
        <source>Only control-plane nodes have %1.</source>
        <translation>%1인 노드는 컨트롤 플레인 노드뿐입니다.</translation>
    </message>
    <message>
        <source>It has no label %1.</source>
        <translation>레이블 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>It has %1=%2.</source>
        <translation>%1=%2이(가) 있습니다.</translation>
    </message>
    <message>
        <source>The cluster&apos;s own scheduler said otherwise (%1).</source>
        <translation>클러스터의 스케줄러는 다르게 판정했습니다(%1).</translation>
    </message>
    <message>
        <source>It tolerates %1, the old name of the taint %2.</source>
        <translation>테인트 %2의 옛 이름인 %1을(를) 톨러레이트합니다.</translation>
    </message>
    <message>
        <source>It tolerates %1, but the taint is %2.</source>
        <translation>%1을(를) 톨러레이트하지만 테인트는 %2입니다.</translation>
    </message>
    <message>
        <source>It tolerates %1=%2, but the taint is %1=%3.</source>
        <translation>%1=%2을(를) 톨러레이트하지만 테인트는 %1=%3입니다.</translation>
    </message>
    <message>
        <source>It asks for the %1 pool, but does not tolerate %2.</source>
        <translation>%1 풀을 요구하지만 %2을(를) 톨러레이트하지 않습니다.</translation>
    </message>
    <message>
        <source>It does not tolerate the taint %1 on %2.</source>
        <translation>%2에 있는 테인트 %1을(를) 톨러레이트하지 않습니다.</translation>
    </message>
    <message>
        <source>The cluster has only control-plane nodes.</source>
        <translation>클러스터에 컨트롤 플레인 노드만 있습니다.</translation>
    </message>
    <message>
        <source>It has the taint %1.</source>
        <translation>테인트 %1이(가) 있습니다.</translation>
    </message>
    <message>
        <source>It wants %1, and has %2 ready</source>
        <translation>%1 중 %2개가 준비되었습니다</translation>
    </message>
    <message>
        <source>%1 and %2 without a node.</source>
        <translation>%1. %2개는 노드가 없습니다.</translation>
    </message>
    <message>
        <source>No %1 can give it the devices that it claims.</source>
        <translation>요구한 디바이스를 줄 수 있는 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Before any node is tried: %1.</source>
        <translation>노드를 시도하기 전에: %1.</translation>
    </message>
    <message>
        <source>On %1: %2.</source>
        <translation>%1에서: %2.</translation>
    </message>
    <message>
        <source>Install the driver of its devices: none has published a ResourceSlice</source>
        <translation>디바이스 드라이버 설치: ResourceSlice를 게시한 드라이버가 없음</translation>
    </message>
    <message>
        <source>%1 refuses it on %2.</source>
        <translation>%1이(가) %2에서 거부합니다.</translation>
    </message>
    <message>
        <source>Its pod affinity goes by %1, which no node has.</source>
        <translation>파드 어피니티의 기준인 %1이(가) 어느 노드에도 없습니다.</translation>
    </message>
    <message>
        <source>The nearest is %1=%2.</source>
        <translation>가장 비슷한 것은 %1=%2입니다.</translation>
    </message>
    <message>
        <source>Some run in the namespace %1, where it does not look.</source>
        <translation>네임스페이스 %1에 실행 중인 것이 있지만 그곳은 찾아보지 않습니다.</translation>
    </message>
    <message>
        <source>It must join a pod with %1, and none runs.</source>
        <translation>%1인 파드 곁에 있어야 하는데 실행 중인 것이 없습니다.</translation>
    </message>
    <message>
        <source>It has an affinity to %1.</source>
        <translation>%1에 대한 어피니티가 있습니다.</translation>
    </message>
    <message>
        <source>It must join a pod with %1, and %2 %3.</source>
        <translation>%1인 파드 곁에 있어야 하는데 %2에 갈 수 없습니다: %3.</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>존</translation>
    </message>
    <message>
        <source>%1 keeps pods with %2 off %3.</source>
        <translation>%1이(가) %2인 파드를 %3에서 밀어냅니다.</translation>
    </message>
    <message>
        <source>Its anti-affinity keeps %1 out of its %2.</source>
        <translation>안티어피니티가 %1을(를) 같은 %2에 들이지 않습니다.</translation>
    </message>
    <message>
        <source>It may not share a node with %1, which runs on %2.</source>
        <translation>%1과(와) 같은 노드에 있을 수 없는데 그 파드가 %2에서 실행 중입니다.</translation>
    </message>
    <message>
        <source>It may not share a %1 with %2, and each has such a pod.</source>
        <translation>%2과(와) 같은 %1에 있을 수 없는데 어디에나 그런 파드가 있습니다.</translation>
    </message>
    <message>
        <source>It runs on %1.</source>
        <translation>%1에서 실행 중입니다.</translation>
    </message>
    <message>
        <source>It runs on %1, and its own anti-affinity binds too.</source>
        <translation>%1에서 실행 중이며 이 파드의 안티어피니티도 적용됩니다.</translation>
    </message>
    <message>
        <source>Drop its label %1=%2</source>
        <translation>레이블 %1=%2 제거</translation>
    </message>
    <message>
        <source>Whatever selects it by that label, such as a Service, then loses it.</source>
        <translation>그러면 Service처럼 그 레이블로 고르던 대상에서 빠집니다.</translation>
    </message>
    <message>
        <source>Use %1 instead of %2</source>
        <translation>%2 대신 %1 사용</translation>
    </message>
    <message>
        <source>Its host port %1 is taken on %2, by %3.</source>
        <translation>%2에서 호스트 포트 %1을(를) %3이(가) 쓰고 있습니다.</translation>
    </message>
    <message>
        <source>With hostNetwork, each container port is a host port.</source>
        <translation>hostNetwork에서는 모든 컨테이너 포트가 호스트 포트입니다.</translation>
    </message>
    <message>
        <source>It holds %1 on %2.</source>
        <translation>%2에서 %1을(를) 차지합니다.</translation>
    </message>
    <message>
        <source>The request is %1.</source>
        <translation>요청은 %1입니다.</translation>
    </message>
    <message>
        <source>It sets no %1 request, and got %2 from %3.</source>
        <translation>%1 요청을 지정하지 않아 %3에서 %2을(를) 받았습니다.</translation>
    </message>
    <message>
        <source>It sets no %1 request, and got one from %2.</source>
        <translation>%1 요청을 지정하지 않아 %2에서 받았습니다.</translation>
    </message>
    <message>
        <source>It sets no %1 request, so its limit counts as one.</source>
        <translation>%1 요청을 지정하지 않아 제한이 요청으로 쓰입니다.</translation>
    </message>
    <message>
        <source>It asks for %1 %2.</source>
        <translation>%2 %1을(를) 요청합니다.</translation>
    </message>
    <message>
        <source>%1 is at its limit of %2.</source>
        <translation>%1이(가) 한도인 %2에 도달했습니다.</translation>
    </message>
    <message>
        <source>%1 are at their limit of pods.</source>
        <translation>%1 파드 수 한도에 도달했습니다.</translation>
    </message>
    <message>
        <source>It takes at most %1.</source>
        <translation>%1까지만 받습니다.</translation>
    </message>
    <message>
        <source>No node that it asks for offers %1.</source>
        <translation>요구하는 노드 중에 %1을(를) 제공하는 것이 없습니다.</translation>
    </message>
    <message>
        <source>No node offers %1.</source>
        <translation>%1을(를) 제공하는 노드가 없습니다.</translation>
    </message>
    <message>
        <source>It offers %1 %2.</source>
        <translation>%2 %1을(를) 제공합니다.</translation>
    </message>
    <message>
        <source>It offers %1, but %2.</source>
        <translation>%1을(를) 제공하지만 거부합니다: %2.</translation>
    </message>
    <message>
        <source>Reserve %1 in the nodes&apos; kernel, and restart their kubelets</source>
        <translation>노드의 커널에 %1을(를) 예약하고 kubelet 재시작</translation>
    </message>
    <message>
        <source>It asks for %1 %2, and %3 has only %4 in all.</source>
        <translation>%2 %1을(를) 요청하는데 %3에는 전부 합쳐 %4뿐입니다.</translation>
    </message>
    <message>
        <source>It asks for %1 %2, and the largest %3 has %4.</source>
        <translation>%2 %1을(를) 요청하는데 %3 중 가장 큰 것도 %4뿐입니다.</translation>
    </message>
    <message>
        <source>Even empty, it has %1 %2.</source>
        <translation>비어 있어도 %2은(는) %1뿐입니다.</translation>
    </message>
    <message>
        <source>The free %1 on %2 is promised to %3.</source>
        <translation>%2에 남은 %1은(는) %3에 약속되어 있습니다.</translation>
    </message>
    <message>
        <source>That pod is nominated there, which `kubectl describe node` does not show.</source>
        <translation>그 파드가 그곳에 지명되어 있는데 `kubectl describe node`에는 나오지 않습니다.</translation>
    </message>
    <message>
        <source>It is nominated on %1, where it holds %2 %3 while it waits.</source>
        <translation>%1에 지명되어, 기다리는 동안 그곳의 %3 %2을(를) 차지합니다.</translation>
    </message>
    <message>
        <source>It asks for %1 %2, and %3 has %4 free.</source>
        <translation>%2 %1을(를) 요청하는데 %3에 남은 것은 %4입니다.</translation>
    </message>
    <message>
        <source>No %1 has %2 %3 free: the most is %4.</source>
        <translation>%3 %2이(가) 남은 %1이(가) 없습니다: 가장 많아야 %4입니다.</translation>
    </message>
    <message>
        <source>Every %1 is taken, by %2.</source>
        <translation>%1은(는) 모두 %2이(가) 차지했습니다.</translation>
    </message>
    <message>
        <source>The one GPU is taken, by %1.</source>
        <translation>하나뿐인 GPU를 %1이(가) 차지했습니다.</translation>
    </message>
    <message>
        <source>Both GPUs are taken, by %1.</source>
        <translation>GPU 2개 모두 %1이(가) 차지했습니다.</translation>
    </message>
    <message>
        <source>All %1 GPUs are taken, by %2.</source>
        <translation>GPU %1개 모두 %2이(가) 차지했습니다.</translation>
    </message>
    <message>
        <source>Uncordon %1</source>
        <translation>%1 코든 해제</translation>
    </message>
    <message>
        <source>Make sure first that the maintenance is over.</source>
        <translation>유지 보수가 끝났는지 먼저 확인하세요.</translation>
    </message>
    <message>
        <source>It spreads over %1, which no node that it asks for has.</source>
        <translation>분배 기준인 %1이(가) 요구하는 노드 어디에도 없습니다.</translation>
    </message>
    <message>
        <source>It spreads over %1, which no node has.</source>
        <translation>분배 기준인 %1이(가) 어느 노드에도 없습니다.</translation>
    </message>
    <message>
        <source>Its spread has minDomains %1, and it can reach only %2.</source>
        <translation>분배 제약의 minDomains는 %1인데 갈 수 있는 곳은 %2뿐입니다.</translation>
    </message>
    <message>
        <source>So each takes at most %1, however many nodes it has.</source>
        <translation>그래서 노드가 몇 개든 도메인마다 %1까지만 받습니다.</translation>
    </message>
    <message>
        <source>It spreads over %1 with minDomains %2.</source>
        <translation>%1 기준으로 분배하며 minDomains는 %2입니다.</translation>
    </message>
    <message>
        <source>Its spread sends it to %1, which %2.</source>
        <translation>분배 제약상 %1에 가야 하는데 갈 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>Its spread sends it to %1, where the best node %2.</source>
        <translation>분배 제약상 %1에 가야 하는데 그곳의 가장 나은 노드도 거부합니다: %2.</translation>
    </message>
    <message>
        <source>Tainted nodes count, unless nodeTaintsPolicy is Honor.</source>
        <translation>nodeTaintsPolicy가 Honor가 아니면 테인트가 있는 노드도 계산에 들어갑니다.</translation>
    </message>
    <message>
        <source>It spreads over %1 with maxSkew %2, and %3 has only %4.</source>
        <translation>%1 기준으로 분배하며 maxSkew는 %2인데 %3에는 %4뿐입니다.</translation>
    </message>
    <message>
        <source>That taint marks a node that is unwell or leaving, where the pod may not run.</source>
        <translation>그 테인트는 이상이 있거나 곧 빠질 노드를 뜻하므로 파드가 실행되지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>It then shares a node with the control plane.</source>
        <translation>그러면 컨트롤 플레인과 같은 노드를 쓰게 됩니다.</translation>
    </message>
    <message>
        <source>Those nodes were set aside for others: ask whoever owns them.</source>
        <translation>다른 용도로 따로 둔 노드입니다: 소유자에게 먼저 물어보세요.</translation>
    </message>
    <message>
        <source>Tolerate %1</source>
        <translation>%1 톨러레이트</translation>
    </message>
    <message>
        <source>That recreates the claim %1, which holds no data yet. Change its manifest too.</source>
        <translation>아직 데이터가 없는 클레임 %1을(를) 다시 만듭니다. 매니페스트도 바꾸세요.</translation>
    </message>
    <message>
        <source>That recreates the StatefulSet and its unbound claims, which hold no data. Running pods stay.</source>
        <translation>StatefulSet과, 데이터가 없는 미바인딩 클레임을 다시 만듭니다. 실행 중인 파드는 그대로입니다.</translation>
    </message>
    <message>
        <source>Create the storage class %1 as a copy of %2</source>
        <translation>%2을(를) 복사해 스토리지 클래스 %1 생성</translation>
    </message>
    <message>
        <source>Give the claim the class %1</source>
        <translation>클레임에 클래스 %1 지정</translation>
    </message>
    <message>
        <source>Make %1 the default storage class</source>
        <translation>%1을(를) 기본 스토리지 클래스로 지정</translation>
    </message>
    <message>
        <source>Every claim without a class then gets it.</source>
        <translation>그러면 클래스가 없는 모든 클레임에 적용됩니다.</translation>
    </message>
    <message>
        <source>Have the claim ask for %1</source>
        <translation>클레임의 요구를 %1(으)로 변경</translation>
    </message>
    <message>
        <source>Its pods must then do with that access.</source>
        <translation>그러면 파드는 그 접근 모드만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Label the volume %1 with %2</source>
        <translation>볼륨 %1에 레이블 %2 추가</translation>
    </message>
    <message>
        <source>Make the Released volume %1 available again</source>
        <translation>Released 상태인 볼륨 %1을(를) 다시 쓸 수 있게 하기</translation>
    </message>
    <message>
        <source>It still holds the data of the claim %1.</source>
        <translation>클레임 %1의 데이터가 아직 들어 있습니다.</translation>
    </message>
    <message>
        <source>%1 is at its limit of attached volumes.</source>
        <translation>%1이(가) 볼륨 연결 한도에 도달했습니다.</translation>
    </message>
    <message>
        <source>%1 are at their limit of attached volumes.</source>
        <translation>%1 볼륨 연결 한도에 도달했습니다.</translation>
    </message>
    <message>
        <source>On %1, no pod uses the attachment %2.</source>
        <translation>%1에서 볼륨 연결 %2을(를) 쓰는 파드가 없습니다.</translation>
    </message>
    <message>
        <source>It is probably left over from a deleted pod.</source>
        <translation>삭제된 파드가 남긴 것으로 보입니다.</translation>
    </message>
    <message>
        <source>Its disk is in %1, where there is no node that it may use.</source>
        <translation>디스크가 %1에 있는데 그곳에는 쓸 수 있는 노드가 없습니다.</translation>
    </message>
    <message>
        <source>Its disks are in %1 and in %2, and no node reaches both.</source>
        <translation>디스크가 %1과(와) %2에 있어 둘 다 닿는 노드가 없습니다.</translation>
    </message>
    <message>
        <source>Those there do not satisfy %1.</source>
        <translation>그곳의 노드는 %1을(를) 만족하지 않습니다.</translation>
    </message>
    <message>
        <source>The class %1 has Immediate binding, which ignores the pod.</source>
        <translation>클래스 %1은(는) 파드를 고려하지 않는 Immediate 바인딩을 씁니다.</translation>
    </message>
    <message>
        <source>The class %1 has no room for %2 on any %3.</source>
        <translation>%3 어디에도 클래스 %1에 %2만큼의 공간이 없습니다.</translation>
    </message>
    <message>
        <source>Add capacity to the storage behind %1</source>
        <translation>%1의 스토리지 용량 늘리기</translation>
    </message>
    <message>
        <source>The allowedTopologies of the class %1 cover no %2.</source>
        <translation>클래스 %1의 allowedTopologies에 드는 %2이(가) 없습니다.</translation>
    </message>
    <message>
        <source>No node has a free volume for each of its claims.</source>
        <translation>모든 클레임에 줄 볼륨이 남은 노드가 없습니다.</translation>
    </message>
    <message>
        <source>The volume that fits its claim is in %1, where it cannot go.</source>
        <translation>클레임에 맞는 볼륨이 파드가 갈 수 없는 %1에 있습니다.</translation>
    </message>
    <message>
        <source>The volume %1 fits it.</source>
        <translation>볼륨 %1이(가) 맞습니다.</translation>
    </message>
    <message>
        <source>Its volume cannot be shared, and is in use by %1.</source>
        <translation>공유할 수 없는 볼륨을 %1이(가) 쓰고 있습니다.</translation>
    </message>
    <message>
        <source>%1 is an init container, and those count too.</source>
        <translation>%1은(는) 초기화 컨테이너이며 이것도 대상입니다.</translation>
    </message>
    <message>
        <source>Raise the quota, or free some of it</source>
        <translation>쿼터를 높이거나 사용량 줄이기</translation>
    </message>
    <message>
        <source>Give every container requests and limits, or add a LimitRange with defaults</source>
        <translation>모든 컨테이너에 요청과 제한을 지정하거나 기본값이 있는 LimitRange 추가</translation>
    </message>
    <message>
        <source>Bring its resources within the LimitRange</source>
        <translation>리소스를 LimitRange 범위에 맞추기</translation>
    </message>
    <message>
        <source>Create that PriorityClass, or name one that exists</source>
        <translation>그 PriorityClass를 만들거나 이미 있는 것을 지정</translation>
    </message>
    <message>
        <source>It cannot create pods: %1</source>
        <translation>파드를 만들지 못합니다: %1</translation>
    </message>
    <message>
        <source>Its controller has made only %1 of %2 pods, and has not said why.</source>
        <translation>컨트롤러가 파드 %2개 중 %1개만 만들었고 이유는 밝히지 않았습니다.</translation>
    </message>
    <message>
        <source>Check that kube-controller-manager runs, and read the events</source>
        <translation>kube-controller-manager가 실행 중인지 보고 이벤트 확인</translation>
    </message>
    <message>
        <source>It is suspended, and names a Kueue queue.</source>
        <translation>일시 중지 상태이며 Kueue 큐를 지정했습니다.</translation>
    </message>
    <message>
        <source>It is suspended, so it makes no pods.</source>
        <translation>일시 중지 상태여서 파드를 만들지 않습니다.</translation>
    </message>
    <message>
        <source>Its spec.suspend is true.</source>
        <translation>spec.suspend가 true입니다.</translation>
    </message>
    <message>
        <source>Resume it, if whoever suspended it is done</source>
        <translation>중지한 쪽의 일이 끝났다면 재개</translation>
    </message>
    <message>
        <source>It makes its next pod only once %1 is ready.</source>
        <translation>%1이(가) 준비되어야 다음 파드를 만듭니다.</translation>
    </message>
    <message>
        <source>Only %1 of its %2 waiting pods fit together.</source>
        <translation>대기 중인 파드 %2개 중 %1개만 함께 들어갑니다.</translation>
    </message>
    <message>
        <source>Pods ahead of it in the queue take the room.</source>
        <translation>큐에서 앞선 파드가 자리를 차지합니다.</translation>
    </message>
    <message>
        <source>Its pods fit by evicting %1.</source>
        <translation>%1을(를) 축출하면 파드가 들어갑니다.</translation>
    </message>
    <message>
        <source>It fits once the pods ahead of it are placed.</source>
        <translation>앞선 파드가 배치되면 들어갑니다.</translation>
    </message>
    <message>
        <source>All %1 waiting pods fit.</source>
        <translation>대기 중인 파드 %1개가 모두 들어갑니다.</translation>
    </message>
    <message>
        <source>The amounts are a guess: set what it really needs.</source>
        <translation>이 값은 추정치입니다: 실제로 필요한 만큼 설정하세요.</translation>
    </message>
    <message>
        <source>Drop its priorityClassName</source>
        <translation>priorityClassName 제거</translation>
    </message>
    <message>
        <source>It then has the default priority, and may be preempted.</source>
        <translation>그러면 기본 우선순위가 되어 선점될 수 있습니다.</translation>
    </message>
    <message>
        <source>Create the PriorityClass %1</source>
        <translation>PriorityClass %1 생성</translation>
    </message>
    <message>
        <source>Its value of 0 is made up: ask what it should be.</source>
        <translation>값 0은 임의로 정한 것입니다: 얼마여야 하는지 확인하세요.</translation>
    </message>
    <message>
        <source>the selector of %1 cannot be changed</source>
        <translation>%1의 셀렉터는 바꿀 수 없습니다</translation>
    </message>
    <message>
        <source>That lowers its partition to %1, as pods below it keep the old template.</source>
        <translation>partition보다 번호가 낮은 파드는 이전 템플릿을 유지하므로 partition을 %1(으)로 낮춥니다.</translation>
    </message>
    <message>
        <source>That changes only these pods: do the same in the template of %1.</source>
        <translation>이 파드들만 바뀝니다: %1의 템플릿도 똑같이 바꾸세요.</translation>
    </message>
    <message>
        <source>That recreates the Job, which starts its work over.</source>
        <translation>Job을 다시 만들므로 작업이 처음부터 시작됩니다.</translation>
    </message>
    <message>
        <source>Do the same in the template of %1.</source>
        <translation>%1의 템플릿도 똑같이 바꾸세요.</translation>
    </message>
    <message>
        <source>Make this change in the manifest of %1, as its pods cannot be patched.</source>
        <translation>파드를 패치할 수 없으므로 %1의 매니페스트에서 바꾸세요.</translation>
    </message>
    <message>
        <source>It has a node, so scheduling has nothing to fix.</source>
        <translation>노드가 있으므로 스케줄링에서 고칠 것은 없습니다.</translation>
    </message>
    <message>
        <source>It is being deleted.</source>
        <translation>삭제 중입니다.</translation>
    </message>
    <message>
        <source>Places %1 of %2 pods.</source>
        <translation>파드 %2개 중 %1개를 배치합니다.</translation>
    </message>
    <message>
        <source>Places it on %1.</source>
        <translation>%1에 배치합니다.</translation>
    </message>
    <message>
        <source>Evicts %1.</source>
        <translation>%1을(를) 축출합니다.</translation>
    </message>
    <message>
        <source>Restarts %1.</source>
        <translation>%1을(를) 재시작합니다.</translation>
    </message>
    <message>
        <source>Scheduling has nothing to fix.</source>
        <translation>스케줄링에서 고칠 것은 없습니다.</translation>
    </message>
    <message>
        <source>operator of %1 %2</source>
        <translation>%1 %2의 오퍼레이터</translation>
    </message>
    <message>
        <source>Argo CD application %1</source>
        <translation>Argo CD 애플리케이션 %1</translation>
    </message>
    <message>
        <source>Flux HelmRelease %1</source>
        <translation>Flux HelmRelease %1</translation>
    </message>
    <message>
        <source>Flux Kustomization %1</source>
        <translation>Flux Kustomization %1</translation>
    </message>
    <message>
        <source>Helm release %1</source>
        <translation>Helm 릴리스 %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>위치는 %1</translation>
    </message>
    <message>
        <source>%1 in each zone</source>
        <translation>존마다 %1개</translation>
    </message>
    <message>
        <source>Add %1 to %2</source>
        <translation>%2에 %1 추가</translation>
    </message>
    <message>
        <source>Add %1 like %2</source>
        <translation>%2과(와) 같은 %1 추가</translation>
    </message>
    <message>
        <source>with at least %1 allocatable</source>
        <translation>할당 가능량은 %1 이상</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>It then runs below its %1 replicas during a rollout.</source>
        <translation>그러면 롤아웃 중에 레플리카가 %1개보다 적어집니다.</translation>
    </message>
    <message>
        <source>Only last resorts: see `fix`</source>
        <translation>최후의 수단뿐: `fix` 참고</translation>
    </message>
    <message>
        <source>%1 (places %2 of %3)</source>
        <translation>%1 (%3개 중 %2개 배치)</translation>
    </message>
    <message>
        <source>%1: %2 of %3 ready</source>
        <translation>%1: %3개 중 %2개 준비됨</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, %2째</translation>
    </message>
    <message>
        <source>The claim %1 binds to the volume %2.</source>
        <translation>클레임 %1이(가) 볼륨 %2에 바인딩됩니다.</translation>
    </message>
    <message>
        <source>there is no %1; the nearest is %2</source>
        <translation>%1이(가) 없습니다. 가장 비슷한 이름은 %2입니다</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>%1이(가) 없습니다</translation>
    </message>
    <message>
        <source>It is managed by the %1: change its source too.</source>
        <translation>%1이(가) 관리합니다: 그 원본도 바꾸세요.</translation>
    </message>
    <message>
        <source>It waits for a volume: %1.</source>
        <translation>볼륨을 기다립니다: %1.</translation>
    </message>
    <message>
        <source>No volume matches the claim, whose size and modes `kubectl describe` omits.</source>
        <translation>클레임에 맞는 볼륨이 없습니다. 클레임의 크기와 모드는 `kubectl describe`에 나오지 않습니다.</translation>
    </message>
    <message>
        <source>Give its manifests too, as `kubectl describe` omits the rule that holds it</source>
        <translation>파드를 막는 규칙이 `kubectl describe`에 나오지 않으므로 매니페스트도 함께 지정</translation>
    </message>
    <message>
        <source>The claim waits for a volume on the node %1, which is not there.</source>
        <translation>클레임이 노드 %1의 볼륨을 기다리는데 그 노드가 없습니다.</translation>
    </message>
    <message>
        <source>Let the scheduler choose another node for the claim</source>
        <translation>스케줄러가 클레임에 다른 노드를 고르게 하기</translation>
    </message>
    <message>
        <source>The claim is bound to the volume %1, which is not in the dump.</source>
        <translation>클레임이 바인딩된 볼륨 %1이(가) 덤프에 없습니다.</translation>
    </message>
    <message>
        <source>No node matches its node affinity, which `kubectl describe` omits.</source>
        <translation>노드 어피니티에 일치하는 노드가 없습니다. 어피니티는 `kubectl describe`에 나오지 않습니다.</translation>
    </message>
    <message>
        <source>Check that the device plugin %1 runs</source>
        <translation>디바이스 플러그인 %1이(가) 실행 중인지 확인</translation>
    </message>
    <message>
        <source>It names the node %1, which is not there.</source>
        <translation>지정한 노드 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Its nodeName skips the scheduler, so its claim %1 is never bound.</source>
        <translation>nodeName 때문에 스케줄러를 거치지 않아 클레임 %1이(가) 바인딩되지 않습니다.</translation>
    </message>
    <message>
        <source>It waits for a scheduler to choose a node.</source>
        <translation>스케줄러가 노드를 고르기를 기다립니다.</translation>
    </message>
    <message>
        <source>Replace its nodeName with a nodeSelector for kubernetes.io/hostname</source>
        <translation>nodeName을 kubernetes.io/hostname에 대한 nodeSelector로 교체</translation>
    </message>
    <message>
        <source>It fits, but no scheduler has looked at it.</source>
        <translation>들어갈 수 있지만 어떤 스케줄러도 살펴보지 않았습니다.</translation>
    </message>
    <message>
        <source>The cluster&apos;s scheduler says &quot;%1&quot;.</source>
        <translation>클러스터 스케줄러의 메시지는 &quot;%1&quot;입니다.</translation>
    </message>
    <message>
        <source>Its namespace has no quota for its priority class.</source>
        <translation>네임스페이스에 이 우선순위 클래스용 쿼터가 없습니다.</translation>
    </message>
    <message>
        <source>Use another PriorityClass, or give %1 a quota with the scope %2</source>
        <translation>다른 PriorityClass를 쓰거나 %1에 범위가 %2인 쿼터 추가</translation>
    </message>
    <message>
        <source>A LimitRange %1.</source>
        <translation>LimitRange가 거부합니다: %1.</translation>
    </message>
    <message>
        <source>It asks for %1 %2, which is above the default limit of a LimitRange.</source>
        <translation>요청한 %2 %1이(가) LimitRange의 기본 제한보다 큽니다.</translation>
    </message>
    <message>
        <source>Its default %1 limit is %2.</source>
        <translation>기본 %1 제한은 %2입니다.</translation>
    </message>
    <message>
        <source>Set a %1 limit of at least %2</source>
        <translation>%1 제한을 %2 이상으로 설정</translation>
    </message>
    <message>
        <source>Its node affinity %1 rules out every node.</source>
        <translation>노드 어피니티 %1이(가) 모든 노드를 제외합니다.</translation>
    </message>
    <message>
        <source>Add nodes with %1, or build its image for those that you have</source>
        <translation>%1인 노드를 추가하거나 지금 있는 노드용으로 이미지 빌드</translation>
    </message>
    <message>
        <source>The class&apos;s provisioner must then make the volume, which was not tried.</source>
        <translation>그 뒤 클래스의 프로비저너가 볼륨을 만들어야 하는데, 이는 시도하지 않았습니다.</translation>
    </message>
    <message>
        <source>Its disk is on the node %1, which is not there.</source>
        <translation>디스크가 있는 노드 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>The API server refuses its pods, and the dump does not say why.</source>
        <translation>API 서버가 파드를 거부하는데 덤프에는 이유가 없습니다.</translation>
    </message>
    <message>
        <source>Read the events of its ReplicaSet</source>
        <translation>ReplicaSet의 이벤트 확인</translation>
    </message>
    <message>
        <source>Its rollout is paused, so it makes no pods.</source>
        <translation>롤아웃이 일시 중지되어 파드를 만들지 않습니다.</translation>
    </message>
    <message>
        <source>Its spec.paused is true.</source>
        <translation>spec.paused가 true입니다.</translation>
    </message>
    <message>
        <source>It makes its next pod only once the terminating %1 is gone.</source>
        <translation>종료 중인 %1이(가) 사라져야 다음 파드를 만듭니다.</translation>
    </message>
    <message>
        <source>They are %1.</source>
        <translation>대상은 %1입니다.</translation>
    </message>
    <message>
        <source>The scheduler may take 5 minutes to try its pods again.</source>
        <translation>스케줄러가 파드를 다시 시도하기까지 5분이 걸릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Helm chart that installed it</source>
        <translation>이를 설치한 Helm 차트</translation>
    </message>
    <message>
        <source>%1 or %2 in each zone</source>
        <translation>존마다 %1개 또는 %2개</translation>
    </message>
    <message>
        <source>%1: %2 is now true</source>
        <translation>%1: %2이(가) true가 됨</translation>
    </message>
    <message>
        <source>Without the i, a unit counts in thousands, and is smaller.</source>
        <translation>i가 없는 단위는 1000배씩 세므로 더 작습니다.</translation>
    </message>
    <message>
        <source>Each of its other nodes %1.</source>
        <translation>나머지 노드는 모두 %1.</translation>
    </message>
    <message>
        <source>The pod %1 fails with %2.</source>
        <translation>파드 %1이(가) %2(으)로 실패하고 있습니다.</translation>
    </message>
    <message>
        <source>Get %1 running</source>
        <translation>%1 정상화</translation>
    </message>
    <message>
        <source>A node starts with this taint, and Cilium clears it once its agent runs there.</source>
        <translation>노드는 이 테인트를 달고 시작하며, Cilium 에이전트가 실행되면 Cilium이 지웁니다.</translation>
    </message>
    <message>
        <source>A node starts with this taint, and the agent that it names clears it.</source>
        <translation>노드는 이 테인트를 달고 시작하며, 테인트가 가리키는 에이전트가 지웁니다.</translation>
    </message>
    <message>
        <source>Set its maxUnavailable to %1</source>
        <translation>maxUnavailable을 %1(으)로 설정</translation>
    </message>
    <message>
        <source>It fits and has no scheduling event, so a gate most likely holds it.</source>
        <translation>배치할 수 있는데 스케줄링 이벤트가 없으므로 게이트에 막혀 있을 가능성이 큽니다.</translation>
    </message>
    <message>
        <source>Its PodScheduled condition is False.</source>
        <translation>PodScheduled 조건이 False입니다.</translation>
    </message>
    <message>
        <source>See its gates, which `kubectl describe` omits</source>
        <translation>`kubectl describe`에 나오지 않는 게이트 확인</translation>
    </message>
    <message>
        <source>See which scheduler it names, and check that it runs</source>
        <translation>지정된 스케줄러가 무엇인지, 실행 중인지 확인</translation>
    </message>
    <message>
        <source>Quota %1 has too little %2 left for %3 more (%4 of %5 used).</source>
        <translation>쿼터 %1에 남은 %2이(가) %3만큼 더 쓰기에는 부족합니다(%5 중 %4 사용).</translation>
    </message>
    <message>
        <source>Its pods break the PodSecurity level %1 of its namespace.</source>
        <translation>파드가 네임스페이스의 PodSecurity 수준 %1을(를) 위반합니다.</translation>
    </message>
    <message>
        <source>It enforces the level %1.</source>
        <translation>%1 수준을 강제합니다.</translation>
    </message>
    <message>
        <source>Drop what the level forbids, or change the namespace&apos;s pod-security.kubernetes.io/enforce</source>
        <translation>해당 수준이 금지하는 설정을 빼거나 네임스페이스의 pod-security.kubernetes.io/enforce 변경</translation>
    </message>
    <message>
        <source>Have it listen on another port, or take %1 off its nodes</source>
        <translation>다른 포트를 쓰게 하거나 해당 노드에서 %1 제거</translation>
    </message>
    <message>
        <source>It may mean %1.</source>
        <translation>%1을(를) 의도했을 수 있습니다.</translation>
    </message>
    <message>
        <source>It has %1 of %2 free. The rest is requested by %3.</source>
        <translation>%2 중 %1이(가) 남아 있습니다. 나머지는 %3이(가) 요청했습니다.</translation>
    </message>
    <message>
        <source>Add a node in %1</source>
        <translation>%1에 노드 추가</translation>
    </message>
    <message>
        <source>It cannot create a Job: %1</source>
        <translation>잡을 만들 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Its rollout needs a new pod beside the old ones.</source>
        <translation>롤아웃하려면 기존 파드와 함께 새 파드가 하나 더 필요합니다.</translation>
    </message>
    <message>
        <source>Give %1 the resources that the quota counts</source>
        <translation>%1에 쿼터가 집계하는 리소스 지정</translation>
    </message>
    <message>
        <source>kubectl describe omits the affinity that holds it, so give its manifest too</source>
        <translation>원인인 어피니티가 kubectl describe에는 나오지 않으므로 매니페스트도 함께 주세요</translation>
    </message>
    <message>
        <source>%1 preempts it.</source>
        <translation>%1에 선점당합니다.</translation>
    </message>
    <message>
        <source>Its pod %1 is evicted.</source>
        <translation>파드 %1이(가) 축출됩니다.</translation>
    </message>
    <message>
        <source>Add room for %1</source>
        <translation>%1을(를) 위한 자리 확보</translation>
    </message>
    <message>
        <source>Its rollout waits for pods that are not ready.</source>
        <translation>롤아웃이 준비되지 않은 파드를 기다립니다.</translation>
    </message>
    <message>
        <source>Delete the pods that are not ready</source>
        <translation>준비되지 않은 파드 삭제</translation>
    </message>
    <message>
        <source>no node has the label %1: try %2 or %3</source>
        <translation>레이블 %1이(가) 있는 노드가 없습니다. %2 또는 %3을(를) 써 보세요</translation>
    </message>
    <message>
        <source>Its StatefulSet does not roll out while this pod of the old template waits.</source>
        <translation>이전 템플릿의 이 파드가 대기하는 동안에는 스테이트풀셋이 롤아웃하지 않습니다.</translation>
    </message>
    <message>
        <source>Delete it after applying</source>
        <translation>적용한 뒤 삭제하세요</translation>
    </message>
    <message>
        <source>If %1 has another `env` or command, which were not compared, its rollout would fail</source>
        <translation>`env`와 명령은 비교하지 않았으며, %1에서 이것이 바뀌었다면 롤아웃이 실패합니다</translation>
    </message>
    <message>
        <source>It has no controller, so nothing makes it again.</source>
        <translation>컨트롤러가 없어 다시 만들어지지 않습니다.</translation>
    </message>
    <message>
        <source>Its room is needed when other nodes are lost.</source>
        <translation>다른 노드를 잃었을 때 이 노드의 자리가 필요합니다.</translation>
    </message>
    <message>
        <source>It is a control-plane node.</source>
        <translation>컨트롤 플레인 노드입니다.</translation>
    </message>
    <message>
        <source>Its pool must grow there.</source>
        <translation>그 영역의 풀은 오히려 늘려야 합니다.</translation>
    </message>
    <message>
        <source>Its room is needed while the others are drained.</source>
        <translation>다른 노드를 드레인하는 동안 이 노드의 자리가 필요합니다.</translation>
    </message>
    <message>
        <source>Its disk is in %1, where no node is left.</source>
        <translation>디스크가 %1에 있는데 그곳에는 남은 노드가 없습니다.</translation>
    </message>
    <message>
        <source>Keep a copy of its data elsewhere</source>
        <translation>데이터 사본을 다른 곳에 보관</translation>
    </message>
    <message>
        <source>Not all pods were collected, so some may be stranded unseen</source>
        <translation>일부 파드만 수집되어, 보이지 않는 파드가 갈 곳을 잃을 수 있습니다</translation>
    </message>
    <message>
        <source>No disruption budgets were collected, and one may block a drain</source>
        <translation>중단 예산이 수집되지 않았으며, 예산이 드레인을 막을 수 있습니다</translation>
    </message>
    <message>
        <source>would fare otherwise</source>
        <translation>결과가 달라짐</translation>
    </message>
    <message>
        <source>1 workload</source>
        <translation>워크로드 1개</translation>
    </message>
    <message>
        <source>%1 workloads</source>
        <translation>워크로드 %1개</translation>
    </message>
    <message>
        <source>The drain is blocked for ever by %1.</source>
        <translation>%1 때문에 드레인이 끝나지 않습니다.</translation>
    </message>
    <message>
        <source>Lost, as no controller makes them again: %1.</source>
        <translation>다시 만들 컨트롤러가 없어 사라집니다: %1.</translation>
    </message>
    <message>
        <source>Needs a person: %1.</source>
        <translation>사람의 조치가 필요합니다: %1.</translation>
    </message>
    <message>
        <source>Left with no pod, until one is replaced: %1.</source>
        <translation>대체될 때까지 파드가 하나도 없습니다: %1.</translation>
    </message>
    <message>
        <source>The budget %1 only slows the drain.</source>
        <translation>예산 %1은(는) 드레인을 늦출 뿐입니다.</translation>
    </message>
    <message>
        <source>%1 (from %2 to %3)</source>
        <translation>%1(%2 → %3)</translation>
    </message>
    <message>
        <source>More pods have a node in %1.</source>
        <translation>%1에서 노드를 얻는 파드가 늘어납니다.</translation>
    </message>
    <message>
        <source>In %1, every pod that moves or is new gets a node.</source>
        <translation>%1에서는 옮겨지거나 새로 생기는 파드가 모두 노드를 얻습니다.</translation>
    </message>
    <message>
        <source>a rollout stuck</source>
        <translation>롤아웃 멈춤</translation>
    </message>
    <message>
        <source>%1 of %2 stranded</source>
        <translation>%2의 %1 갈 곳 없음</translation>
    </message>
    <message>
        <source>never evicted</source>
        <translation>축출 불가</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>사라짐</translation>
    </message>
    <message>
        <source>left to a person</source>
        <translation>사람의 조치 필요</translation>
    </message>
    <message>
        <source>%1 The rollout sticks with %2 of the old template left.</source>
        <translation>%1 이전 템플릿의 %2가 남은 채 롤아웃이 멈춥니다.</translation>
    </message>
    <message>
        <source>the API server may change or refuse a new pod</source>
        <translation>API 서버가 새 파드를 바꾸거나 거부할 수 있습니다</translation>
    </message>
    <message>
        <source>It is put on %1, whose taint it tolerates only for a while.</source>
        <translation>테인트를 잠시만 허용하는 %1에 다시 배치됩니다.</translation>
    </message>
    <message>
        <source>Give the node a NoSchedule taint too</source>
        <translation>노드에 NoSchedule 테인트도 추가하세요</translation>
    </message>
    <message>
        <source>It is under the budgets %1, and no such pod can be evicted.</source>
        <translation>예산 %1에 함께 속해 있으며, 이런 파드는 축출할 수 없습니다.</translation>
    </message>
    <message>
        <source>Let only one budget select it</source>
        <translation>예산 하나만 이 파드를 선택하게 하세요</translation>
    </message>
    <message>
        <source>The budget %1 cannot count the replicas of its pods&apos; controller.</source>
        <translation>예산 %1은(는) 파드 컨트롤러의 레플리카 수를 셀 수 없습니다.</translation>
    </message>
    <message>
        <source>Give the budget a whole number as minAvailable</source>
        <translation>예산의 minAvailable을 정수로 지정하세요</translation>
    </message>
    <message>
        <source>The budget %1 needs %2 healthy, and has only %3 of %4.</source>
        <translation>예산 %1에는 정상 파드 %2개가 필요한데 %4개 중 %3개뿐입니다.</translation>
    </message>
    <message>
        <source>Get its other pods running first</source>
        <translation>다른 파드부터 정상화하세요</translation>
    </message>
    <message>
        <source>The budget %1 allows no disruption: it needs %2 healthy, and has %3.</source>
        <translation>예산 %1은(는) 중단을 허용하지 않습니다. 정상 파드가 %2개 필요하고 현재 %3개입니다.</translation>
    </message>
    <message>
        <source>Let the budget allow a maxUnavailable of 1</source>
        <translation>예산의 maxUnavailable을 1로 하세요</translation>
    </message>
    <message>
        <source>Add a replica, or lower the budget&apos;s minAvailable</source>
        <translation>레플리카를 늘리거나 예산의 minAvailable을 낮추세요</translation>
    </message>
    <message>
        <source>Evicted from %1 after %2 s (tolerationSeconds): %3.</source>
        <translation>%2초 뒤(tolerationSeconds) %1에서 축출됩니다: %3.</translation>
    </message>
    <message>
        <source>Held back for now by the budget %1: %2.</source>
        <translation>예산 %1 때문에 아직 남아 있습니다: %2.</translation>
    </message>
    <message>
        <source>Its StatefulSet waits until the pod on the dead node is gone.</source>
        <translation>스테이트풀셋은 죽은 노드의 파드가 사라질 때까지 기다립니다.</translation>
    </message>
    <message>
        <source>Force-delete it, once the machine is surely off</source>
        <translation>머신이 확실히 꺼진 뒤 강제로 삭제하세요</translation>
    </message>
    <message>
        <source>Not replaced until they are force-deleted: %1.</source>
        <translation>강제로 삭제하기 전에는 대체되지 않습니다: %1.</translation>
    </message>
    <message>
        <source>Dead and unreachable: %1.</source>
        <translation>죽어서 연결할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>It tolerates a dead node for ever, so it is never moved.</source>
        <translation>죽은 노드를 무기한 허용하므로 옮겨지지 않습니다.</translation>
    </message>
    <message>
        <source>Give its toleration a tolerationSeconds</source>
        <translation>톨러레이션에 tolerationSeconds를 지정하세요</translation>
    </message>
    <message>
        <source>After %1 s, the tolerations of %2 run out.</source>
        <translation>%1초 뒤 %2의 톨러레이션이 만료됩니다.</translation>
    </message>
    <message>
        <source>%1 is paused, so it keeps its pods.</source>
        <translation>%1은(는) 일시 중지되어 파드를 그대로 둡니다.</translation>
    </message>
    <message>
        <source>First fix: %1</source>
        <translation>첫 번째 해결책: %1</translation>
    </message>
    <message>
        <source>The sample could not be copied to the temporary folder.</source>
        <translation>샘플을 임시 폴더에 복사하지 못했습니다.</translation>
    </message>
    <message>
        <source>claims and disks</source>
        <translation>클레임과 디스크</translation>
    </message>
    <message>
        <source>The dump may lack some %1, so %2</source>
        <translation>덤프에 일부 %1이(가) 빠졌을 수 있어 %2</translation>
    </message>
    <message>
        <source>The dump may lack some disruption budgets, and one may block a drain</source>
        <translation>덤프에 일부 중단 예산이 빠졌을 수 있고, 그것이 드레인을 막을 수 있습니다</translation>
    </message>
    <message>
        <source>With a surge of %1, the upgrade gets through %2.</source>
        <translation>서지 %1로 업그레이드가 %2을(를) 모두 지나갑니다.</translation>
    </message>
    <message>
        <source>With a surge of %1, the upgrade sticks at %2, node %3 of %4.</source>
        <translation>서지 %1로는 업그레이드가 %4개 중 %3번째 노드인 %2에서 멈춥니다.</translation>
    </message>
    <message>
        <source>No surge up to %1 gets through.</source>
        <translation>서지를 %1까지 늘려도 끝나지 않습니다.</translation>
    </message>
    <message>
        <source>The least surge that gets through is %1.</source>
        <translation>끝까지 가는 최소 서지는 %1입니다.</translation>
    </message>
    <message>
        <source>Not safe: %1 cannot be drained.</source>
        <translation>안전하지 않음: %1을(를) 드레인할 수 없습니다.</translation>
    </message>
    <message>
        <source>Not safe: %1 of %2 cannot be drained.</source>
        <translation>안전하지 않음: %2 중 %1개를 드레인할 수 없습니다.</translation>
    </message>
    <message>
        <source>Safe: %1 can be drained.</source>
        <translation>안전함: %1을(를) 드레인할 수 있습니다.</translation>
    </message>
    <message>
        <source>Safe: each of the %1 can be drained.</source>
        <translation>안전함: %1을(를) 각각 드레인할 수 있습니다.</translation>
    </message>
    <message>
        <source>Not safe: %1 of %2 outages strand pods.</source>
        <translation>안전하지 않음: 장애 %2가지 중 %1가지에서 파드가 갈 곳을 잃습니다.</translation>
    </message>
    <message>
        <source>Safe: none of the %1 outages strands a pod.</source>
        <translation>안전함: 장애 %1가지 중 어느 것에서도 파드가 갈 곳을 잃지 않습니다.</translation>
    </message>
    <message>
        <source>Not safe: %1 of %2 workloads fail.</source>
        <translation>안전하지 않음: 워크로드 %2개 중 %1개가 실패합니다.</translation>
    </message>
    <message>
        <source>Safe: the files have no workload, and break none.</source>
        <translation>안전함: 파일에 워크로드가 없고, 망가뜨리는 것도 없습니다.</translation>
    </message>
    <message>
        <source>Safe: every pod is placed, and nothing is preempted.</source>
        <translation>안전함: 모든 파드가 배치되고, 선점되는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>%1을(를) 추가하세요.</translation>
    </message>
    <message>
        <source>No node needs to be added.</source>
        <translation>노드를 추가할 필요가 없습니다.</translation>
    </message>
    <message>
        <source>No new node would help.</source>
        <translation>새 노드는 도움이 되지 않습니다.</translation>
    </message>
    <message>
        <source>No node can be removed.</source>
        <translation>없앨 수 있는 노드가 없습니다.</translation>
    </message>
    <message>
        <source>%1 can be removed together.</source>
        <translation>%1을(를) 함께 없앨 수 있습니다.</translation>
    </message>
    <message>
        <source>and %1</source>
        <translation>그리고 %1</translation>
    </message>
    <message>
        <source>on all %1</source>
        <translation>%1개 모두</translation>
    </message>
    <message>
        <source>on %1 of %2</source>
        <translation>%2개 중 %1개</translation>
    </message>
    <message>
        <source>control plane</source>
        <translation>컨트롤 플레인</translation>
    </message>
    <message>
        <source>(no pool)</source>
        <translation>(풀 없음)</translation>
    </message>
    <message>
        <source>tainted</source>
        <translation>테인트 있음</translation>
    </message>
    <message>
        <source>%1 CPU</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>In all: %1 placed, %2 of them by preemption, and %3 still pending.</source>
        <translation>합계: %1개 배치(그중 %2개는 선점), %3개는 계속 대기.</translation>
    </message>
    <message>
        <source>1 workload is short of %1</source>
        <translation>워크로드 1개에 %1이(가) 모자랍니다</translation>
    </message>
    <message>
        <source>%1 workloads are short of %2</source>
        <translation>워크로드 %1개에 %2이(가) 모자랍니다</translation>
    </message>
    <message>
        <source>Nothing is stuck among the pods that were collected</source>
        <translation>수집된 파드 중에는 막힌 것이 없습니다</translation>
    </message>
    <message>
        <source>Every workload has all its pods</source>
        <translation>모든 워크로드에 파드가 다 있습니다</translation>
    </message>
    <message>
        <source>Every waiting pod fits</source>
        <translation>대기 중인 파드가 모두 들어갑니다</translation>
    </message>
    <message>
        <source>%1 on %2.</source>
        <translation>%2에 %1.</translation>
    </message>
    <message>
        <source>Out of service: %1.</source>
        <translation>사용 불가: %1.</translation>
    </message>
    <message>
        <source>On their way: %1.</source>
        <translation>곧 배치됨: %1.</translation>
    </message>
    <message>
        <source>only `deployment`, `namespace`, `quota` and `priorityclass` are created by name: put anything else in a file for -f</source>
        <translation>이름으로 만들 수 있는 것은 `deployment`, `namespace`, `quota`, `priorityclass`뿐입니다. 나머지는 파일에 적어 -f로 주세요</translation>
    </message>
    <message>
        <source>A lesson is made of manifests and edits, and this is a dump. Start from File &gt; New.</source>
        <translation>레슨은 매니페스트와 편집으로 만드는데, 이것은 덤프입니다. 파일 &gt; 새로 만들기에서 시작하세요.</translation>
    </message>
    <message>
        <source>%1 lands on %2 before anything is done</source>
        <translation>아무것도 하지 않아도 %1이(가) %2에 배치됩니다</translation>
    </message>
    <message>
        <source>after the `solution`, %1 does not land on %2 alone</source>
        <translation>`solution`을 적용해도 %1이(가) %2에만 배치되지는 않습니다</translation>
    </message>
    <message>
        <source>Click to play it</source>
        <translation>눌러서 재생</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>피해</translation>
    </message>
    <message>
        <source>The worst</source>
        <translation>가장 심한 곳</translation>
    </message>
    <message>
        <source>Can it lose a zone?</source>
        <translation>존 하나를 잃어도 될까요?</translation>
    </message>
    <message>
        <source>Can each node be drained?</source>
        <translation>모든 노드를 드레인할 수 있을까요?</translation>
    </message>
    <message>
        <source>How many nodes does it need?</source>
        <translation>노드가 몇 개 필요할까요?</translation>
    </message>
    <message>
        <source>Can it lose a node?</source>
        <translation>노드 하나를 잃어도 될까요?</translation>
    </message>
    <message>
        <source>Checking: %1%</source>
        <translation>점검 중: %1%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>다시 점검</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>점검</translation>
    </message>
    <message>
        <source>Other failures (%1)</source>
        <translation>다른 실패 (%1)</translation>
    </message>
    <message>
        <source>like %1</source>
        <translation>%1과(와) 같은 노드</translation>
    </message>
    <message>
        <source>More nodes would not help %1.</source>
        <translation>노드를 늘려도 %1에는 도움이 되지 않습니다.</translation>
    </message>
    <message>
        <source>What keeps the other nodes</source>
        <translation>다른 노드가 필요한 이유</translation>
    </message>
    <message>
        <source>this pod</source>
        <translation>이 파드</translation>
    </message>
    <message>
        <source>Choose a node.</source>
        <translation>노드를 고르세요.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Filters passed (%1)</source>
        <translation>통과한 필터 (%1)</translation>
    </message>
    <message>
        <source>The fields</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>파드</translation>
    </message>
    <message>
        <source>Make %1 land on %2</source>
        <translation>%1을(를) %2에 배치해 보세요</translation>
    </message>
    <message>
        <source>Click a node, or choose</source>
        <translation>노드를 누르거나 다음을 고르세요:</translation>
    </message>
    <message>
        <source>Edit the manifest, or type an edit below.</source>
        <translation>매니페스트를 고치거나 아래에 편집을 입력하세요.</translation>
    </message>
    <message>
        <source>%1 of %2 pass</source>
        <translation>%2개 중 %1개 통과</translation>
    </message>
    <message>
        <source>Each pod is judged alone. Colour marks the cause. Open a row for its pods, or a column for its nodes.</source>
        <translation>파드는 하나씩 따로 판정합니다. 색은 원인을 뜻합니다. 행을 열면 파드가, 열을 열면 노드가 나옵니다.</translation>
    </message>
    <message>
        <source>An empty cluster</source>
        <translation>빈 클러스터</translation>
    </message>
    <message>
        <source>Build one in the what-if bar below:</source>
        <translation>아래의 가정 입력줄에서 만들어 보세요:</translation>
    </message>
    <message>
        <source>Room by pool</source>
        <translation>풀별 여유</translation>
    </message>
    <message>
        <source>Each tile is a node, filled by its scarcest resource.</source>
        <translation>타일 하나가 노드 하나이며, 가장 부족한 리소스만큼 채워집니다.</translation>
    </message>
    <message>
        <source>Would it survive a drain or an outage?</source>
        <translation>드레인이나 장애를 견딜 수 있을까요?</translation>
    </message>
    <message>
        <source>Other causes (%1)</source>
        <translation>다른 원인 (%1)</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>워크로드</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>준비</translation>
    </message>
    <message>
        <source>For</source>
        <translation>기간</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>원인</translation>
    </message>
    <message>
        <source>First fix</source>
        <translation>첫 해결책</translation>
    </message>
    <message>
        <source>(the same cause)</source>
        <translation>(같은 원인)</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>불확실</translation>
    </message>
    <message>
        <source>Only last resorts</source>
        <translation>최후의 수단뿐</translation>
    </message>
    <message>
        <source>%1% of its %2 is requested</source>
        <translation>%2의 %1%가 요청됨</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>풀</translation>
    </message>
    <message>
        <source>Emptiest node has</source>
        <translation>가장 빈 노드의 여유</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>판정 중…</translation>
    </message>
    <message>
        <source>No pod is waiting for a node.</source>
        <translation>노드를 기다리는 파드가 없습니다.</translation>
    </message>
    <message>
        <source>Choose a workload on the left.</source>
        <translation>왼쪽에서 워크로드를 고르세요.</translation>
    </message>
    <message>
        <source>by preemption</source>
        <translation>선점으로</translation>
    </message>
    <message>
        <source>left</source>
        <translation>남음</translation>
    </message>
    <message>
        <source>%1 idle</source>
        <translation>할 일 없음 %1개</translation>
    </message>
    <message>
        <source>It fits by preemption</source>
        <translation>선점하면 들어갑니다</translation>
    </message>
    <message>
        <source>It evicts nothing</source>
        <translation>아무것도 축출하지 않습니다</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>큐</translation>
    </message>
    <message>
        <source>Short of pods</source>
        <translation>파드 부족</translation>
    </message>
    <message>
        <source>On their way</source>
        <translation>곧 배치됨</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>정상</translation>
    </message>
    <message>
        <source>Nothing has that in its name.</source>
        <translation>이름에 그것이 들어간 것이 없습니다.</translation>
    </message>
    <message>
        <source>The bars leave out what is equal on every node: %1.</source>
        <translation>모든 노드에서 같은 점수는 막대에서 뺐습니다: %1.</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>플러그인</translation>
    </message>
    <message>
        <source>Equal on every node (%1)</source>
        <translation>모든 노드에서 같음 (%1)</translation>
    </message>
    <message>
        <source>No spread constraint or pod affinity applies to %1.</source>
        <translation>%1에 적용되는 분배 제약이나 파드 어피니티가 없습니다.</translation>
    </message>
    <message>
        <source>None of its pods runs yet.</source>
        <translation>아직 실행 중인 파드가 없습니다.</translation>
    </message>
    <message>
        <source>With the whole queue played in order, until nothing moves.</source>
        <translation>더 움직임이 없을 때까지 큐 전체를 순서대로 돌린 결과입니다.</translation>
    </message>
    <message>
        <source>Pod by pod (%1)</source>
        <translation>파드별 (%1)</translation>
    </message>
    <message>
        <source>What each edit did</source>
        <translation>각 편집이 한 일</translation>
    </message>
    <message>
        <source>Pods without a node</source>
        <translation>노드가 없는 파드</translation>
    </message>
    <message>
        <source>Workloads left with no pod</source>
        <translation>파드가 다 없어진 워크로드</translation>
    </message>
    <message>
        <source>Pods that move</source>
        <translation>옮겨 가는 파드</translation>
    </message>
    <message>
        <source>Evicted by preemption</source>
        <translation>선점으로 축출됨</translation>
    </message>
    <message>
        <source>On nodes</source>
        <translation>배치됨</translation>
    </message>
    <message>
        <source>Other stranded workloads (%1)</source>
        <translation>갈 곳을 잃은 다른 워크로드 (%1)</translation>
    </message>
    <message>
        <source>What kube-scheduler says</source>
        <translation>kube-scheduler의 메시지</translation>
    </message>
    <message>
        <source>the cluster agrees</source>
        <translation>클러스터와 일치</translation>
    </message>
    <message>
        <source>the cluster differs</source>
        <translation>클러스터와 다름</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>모든 노드</translation>
    </message>
    <message>
        <source>Each node&apos;s verdict</source>
        <translation>노드별 판정</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>untried</source>
        <translation>시험 안 함</translation>
    </message>
    <message>
        <source>places %1 of %2</source>
        <translation>%2개 중 %1개 배치</translation>
    </message>
    <message>
        <source>places all %1</source>
        <translation>%1개 모두 배치</translation>
    </message>
    <message>
        <source>places it</source>
        <translation>배치됨</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>할 일</translation>
    </message>
    <message>
        <source>Fixes, each tried on a copy</source>
        <translation>복사본에서 시험한 해결책</translation>
    </message>
    <message>
        <source>Other fixes (%1)</source>
        <translation>다른 해결책 (%1)</translation>
    </message>
    <message>
        <source>Last resorts (%1)</source>
        <translation>최후의 수단 (%1)</translation>
    </message>
    <message>
        <source>%1 of %2 ready</source>
        <translation>%2개 중 %1개 준비됨</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Markdown으로 복사</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>It says</source>
        <translation>적힌 값</translation>
    </message>
    <message>
        <source>Nodes have</source>
        <translation>노드의 값</translation>
    </message>
    <message>
        <source>the operators Lt and Gt need the feature gate TaintTolerationComparisonOperators, which is off</source>
        <translation>Lt와 Gt 연산자에는 기능 게이트 TaintTolerationComparisonOperators가 필요한데 꺼져 있습니다</translation>
    </message>
    <message>
        <source>The Workload %1 has no group %2, which it names.</source>
        <translation>Workload %1에는 이 파드가 지정한 그룹 %2이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Add the group %1 to the Workload, or name one that it has</source>
        <translation>Workload에 그룹 %1을(를) 추가하거나 이미 있는 그룹을 지정하세요</translation>
    </message>
    <message>
        <source>Its %1 %2 does not exist.</source>
        <translation>%1 %2이(가) 없습니다.</translation>
    </message>
    <message>
        <source>It names the %1 %2.</source>
        <translation>%1 %2을(를) 지정합니다.</translation>
    </message>
    <message>
        <source>Create the %1 %2</source>
        <translation>%1 %2 만들기</translation>
    </message>
    <message>
        <source>Only %1 of the %2 pods that its gang needs fit; the next lacks %3.</source>
        <translation>갱에 필요한 파드 %2개 중 %1개만 들어갑니다. 다음 파드는 %3이(가) 부족합니다.</translation>
    </message>
    <message>
        <source>Only %1 of the %2 pods that its gang needs fit; the next fails on %3.</source>
        <translation>갱에 필요한 파드 %2개 중 %1개만 들어갑니다. 다음 파드는 %3에서 막힙니다.</translation>
    </message>
    <message>
        <source>Only %1 of the %2 pods that its gang needs fit.</source>
        <translation>갱에 필요한 파드 %2개 중 %1개만 들어갑니다.</translation>
    </message>
    <message>
        <source>With those placed, for %1: %2</source>
        <translation>그 파드들을 배치한 뒤의 %1: %2</translation>
    </message>
    <message>
        <source>Its gang needs %1, and only %2 exist.</source>
        <translation>갱에는 %1가 필요한데 %2개만 있습니다.</translation>
    </message>
    <message>
        <source>Create the %1 that the gang lacks</source>
        <translation>갱에 부족한 %1 만들기</translation>
    </message>
    <message>
        <source>It is not tried: %1.</source>
        <translation>시도되지 않습니다: %1.</translation>
    </message>
    <message>
        <source>No member starts until %1 have a node.</source>
        <translation>%1개가 노드를 얻기 전에는 어떤 멤버도 시작하지 않습니다.</translation>
    </message>
    <message>
        <source>Its gang would fit, but times out waiting at Permit while others hold the room.</source>
        <translation>갱이 들어갈 수는 있지만, 다른 파드가 자리를 쥔 동안 Permit에서 기다리다 시간이 초과됩니다.</translation>
    </message>
    <message>
        <source>Give one of the gangs a higher priority, so that it goes first</source>
        <translation>한 갱의 우선순위를 높여 먼저 배치되게 하기</translation>
    </message>
    <message>
        <source>The pod claims it.</source>
        <translation>파드가 이것을 클레임합니다.</translation>
    </message>
    <message>
        <source>It asks for %1 of the class %2.</source>
        <translation>클래스 %2의 디바이스 %1개를 요청합니다.</translation>
    </message>
    <message>
        <source>%1 devices</source>
        <translation>%1 디바이스</translation>
    </message>
    <message>
        <source>the claim %1</source>
        <translation>클레임 %1</translation>
    </message>
    <message>
        <source>It claims %1 %2 of a device, and those on %3 give at most %4.</source>
        <translation>디바이스의 %2 %1을(를) 클레임하는데 %3의 디바이스는 최대 %4까지 줍니다.</translation>
    </message>
    <message>
        <source>Too few %1 are free: those on %2 are held by %3.</source>
        <translation>남은 %1이(가) 부족합니다. %2의 것은 %3이(가) 쓰고 있습니다.</translation>
    </message>
    <message>
        <source>It claims %1 %2 of a shared device, and %3 has %4 left.</source>
        <translation>공유 디바이스의 %2 %1을(를) 클레임하는데 %3에는 %4만 남았습니다.</translation>
    </message>
    <message>
        <source>The rest is held by %1.</source>
        <translation>나머지는 %1이(가) 쓰고 있습니다.</translation>
    </message>
    <message>
        <source>Its partition needs %1 of %2, and other partitions leave %3.</source>
        <translation>파티션에 %2 %1이(가) 필요한데 다른 파티션이 %3만 남겼습니다.</translation>
    </message>
    <message>
        <source>Its devices are passed over, as %1.</source>
        <translation>디바이스를 건너뜁니다: %1.</translation>
    </message>
    <message>
        <source>Look at the logs of the driver %1, which publishes that pool</source>
        <translation>그 풀을 게시하는 드라이버 %1의 로그 보기</translation>
    </message>
    <message>
        <source>Its claim %1 could not be attached: %2.</source>
        <translation>클레임 %1을(를) 연결하지 못했습니다: %2.</translation>
    </message>
    <message>
        <source>The scheduler takes the devices back and tries again, unless another pod has reserved the claim.</source>
        <translation>다른 파드가 클레임을 예약하지 않았다면 스케줄러가 디바이스를 회수하고 다시 시도합니다.</translation>
    </message>
    <message>
        <source>The claim %1 is left over from an earlier attempt.</source>
        <translation>클레임 %1은(는) 이전 시도에서 남은 것입니다.</translation>
    </message>
    <message>
        <source>The scheduler deletes it and tries again.</source>
        <translation>스케줄러가 이를 삭제하고 다시 시도합니다.</translation>
    </message>
    <message>
        <source>It needs %1 %2, and %3 has only %4 that match.</source>
        <translation>%2 %1개가 필요한데 %3에는 맞는 것이 %4개뿐입니다.</translation>
    </message>
    <message>
        <source>No %1 has any %2 that match.</source>
        <translation>어떤 %1에도 맞는 %2이(가) 없습니다.</translation>
    </message>
    <message>
        <source>It selects them by `%1`.</source>
        <translation>`%1`(으)로 디바이스를 고릅니다.</translation>
    </message>
    <message>
        <source>The %1 that it could use have the taint %2.</source>
        <translation>쓸 수 있는 %1에 테인트 %2이(가) 있습니다.</translation>
    </message>
    <message>
        <source>It sets that taint.</source>
        <translation>이것이 그 테인트를 겁니다.</translation>
    </message>
    <message>
        <source>Find out why the DeviceTaintRule %1 was made</source>
        <translation>DeviceTaintRule %1을(를) 만든 이유 확인하기</translation>
    </message>
    <message>
        <source>The driver %1 set that taint.</source>
        <translation>드라이버 %1이(가) 그 테인트를 걸었습니다.</translation>
    </message>
    <message>
        <source>Find out why the driver %1 taints %2</source>
        <translation>드라이버 %1이(가) %2에 테인트를 건 이유 확인하기</translation>
    </message>
    <message>
        <source>That changes the template %1 for every pod that uses it.</source>
        <translation>템플릿 %1을(를) 쓰는 모든 파드에 적용됩니다.</translation>
    </message>
    <message>
        <source>Have its claim tolerate %1</source>
        <translation>클레임이 %1을(를) 톨러레이트하게 하기</translation>
    </message>
    <message>
        <source>A device is mostly tainted because it is unwell.</source>
        <translation>디바이스의 테인트는 대개 이상이 있다는 뜻입니다.</translation>
    </message>
    <message>
        <source>Delete the DeviceTaintRule %1</source>
        <translation>DeviceTaintRule %1 삭제</translation>
    </message>
    <message>
        <source>Claim %1 %2 instead of %3</source>
        <translation>%2을(를) %3 대신 %1만 클레임하기</translation>
    </message>
    <message>
        <source>Claim %1 of its devices instead of %2</source>
        <translation>디바이스를 %2개 대신 %1개만 클레임하기</translation>
    </message>
    <message>
        <source>the kind of device that it claims</source>
        <translation>클레임하는 디바이스의 종류</translation>
    </message>
    <message>
        <source>has no such device</source>
        <translation>그런 디바이스가 없음</translation>
    </message>
    <message>
        <source>node features</source>
        <translation>노드 기능</translation>
    </message>
    <message>
        <source>the kubelet features that it needs</source>
        <translation>필요한 kubelet 기능</translation>
    </message>
    <message>
        <source>No %1 declares %2, which its `%3` needs.</source>
        <translation>`%3`에 필요한 %2을(를) 선언한 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Its status.declaredFeatures lacks %1.</source>
        <translation>status.declaredFeatures에 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Its kubelet %1 does not declare %2.</source>
        <translation>kubelet %1이(가) %2을(를) 선언하지 않습니다.</translation>
    </message>
    <message>
        <source>Upgrade the kubelets, or turn on their feature gate %1</source>
        <translation>kubelet을 업그레이드하거나 기능 게이트 %1 켜기</translation>
    </message>
    <message>
        <source>Do without `%1`</source>
        <translation>`%1` 없이 실행하기</translation>
    </message>
    <message>
        <source>its CSI driver %1</source>
        <translation>CSI 드라이버 %1</translation>
    </message>
    <message>
        <source>lacks the CSI driver %1</source>
        <translation>CSI 드라이버 %1이(가) 없음</translation>
    </message>
    <message>
        <source>The CSI driver %1 is not installed on %2.</source>
        <translation>CSI 드라이버 %1이(가) %2에 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Its CSINode does not list %1.</source>
        <translation>CSINode에 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Get the node plugin of %1 to run there</source>
        <translation>%1의 노드 플러그인을 그곳에서 실행하기</translation>
    </message>
    <message>
        <source>Let the gang start with %1 instead of %2</source>
        <translation>갱이 %2개 대신 %1로 시작하게 하기</translation>
    </message>
    <message>
        <source>A job that needs all of its pods then holds nodes and does nothing.</source>
        <translation>모든 파드가 필요한 작업이라면 노드만 차지하고 아무 일도 하지 않습니다.</translation>
    </message>
    <message>
        <source>A %1 cannot be changed in this release, so it and its pods must be made anew.</source>
        <translation>이 릴리스에서는 %1을(를) 바꿀 수 없어 파드와 함께 새로 만들어야 합니다.</translation>
    </message>
    <message>
        <source>Name the %1 %2 instead of %3</source>
        <translation>%3 대신 %1 %2 지정하기</translation>
    </message>
    <message>
        <source>The real scheduler refuses to start with two QueueSort plugins: disable %1</source>
        <translation>실제 스케줄러는 QueueSort 플러그인이 둘이면 시작하지 않습니다. %1을(를) 끄세요</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>%1 생성함</translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation>%1 삭제함</translation>
    </message>
    <message>
        <source>must be more than 0</source>
        <translation>0보다 커야 합니다</translation>
    </message>
    <message>
        <source>Kubernetes %1 has no feature gate %2</source>
        <translation>Kubernetes %1에는 기능 게이트 %2이(가) 없습니다</translation>
    </message>
    <message>
        <source>there is no feature gate %1: write %2</source>
        <translation>기능 게이트 %1은(는) 없습니다. %2(으)로 쓰세요</translation>
    </message>
    <message>
        <source>there is no feature gate %1</source>
        <translation>기능 게이트 %1은(는) 없습니다</translation>
    </message>
    <message>
        <source>the feature gate %1 is on, and needs %2, which is off</source>
        <translation>기능 게이트 %1이(가) 켜져 있는데, 필요한 %2이(가) 꺼져 있습니다</translation>
    </message>
    <message>
        <source>`%1` is not NAME=true or NAME=false</source>
        <translation>`%1`은(는) NAME=true나 NAME=false 꼴이 아닙니다</translation>
    </message>
    <message>
        <source>the feature gate %1 is locked to true since Kubernetes 1.%2</source>
        <translation>기능 게이트 %1은(는) Kubernetes 1.%2부터 true로 고정되어 있습니다</translation>
    </message>
    <message>
        <source>but %1 has the taint %2</source>
        <translation>그러나 %1에 테인트 %2이(가) 있음</translation>
    </message>
    <message>
        <source>but %1 needs %2 %3 and can get %4</source>
        <translation>그러나 %1에는 %3 %2이(가) 필요하고 %4만 얻을 수 있음</translation>
    </message>
    <message>
        <source>the pool %1 has %2 of its %3 slices</source>
        <translation>풀 %1에 슬라이스가 %3개 중 %2개만 있음</translation>
    </message>
    <message>
        <source>the pool %1 is invalid: %2</source>
        <translation>풀 %1이(가) 유효하지 않음: %2</translation>
    </message>
    <message>
        <source>must be at least 1s</source>
        <translation>1s 이상이어야 합니다</translation>
    </message>
    <message>
        <source>the node has no %1</source>
        <translation>노드에 %1이(가) 없음</translation>
    </message>
    <message>
        <source>the claim %1 is left over from an earlier attempt</source>
        <translation>클레임 %1은(는) 이전 시도에서 남은 것</translation>
    </message>
    <message>
        <source>the device %1 reports %2</source>
        <translation>디바이스 %1이(가) %2을(를) 보고함</translation>
    </message>
    <message>
        <source>the device %1 did not report %2 in time</source>
        <translation>디바이스 %1이(가) 제때 %2을(를) 보고하지 않음</translation>
    </message>
    <message>
        <source>Its device claims were not checked, as the feature gate DynamicResourceAllocation is off</source>
        <translation>기능 게이트 DynamicResourceAllocation이 꺼져 있어 디바이스 클레임을 확인하지 않았습니다</translation>
    </message>
    <message>
        <source>the claim %1 has `firstAvailable`, and the feature gate DRAPrioritizedList is off</source>
        <translation>클레임 %1에 `firstAvailable`이 있는데 기능 게이트 DRAPrioritizedList가 꺼져 있음</translation>
    </message>
    <message>
        <source>its gang has %1 of the %2 that it needs</source>
        <translation>갱에 필요한 %2 중 %1개만 있음</translation>
    </message>
    <message>
        <source>scheduling gates hold %1 of its gang</source>
        <translation>스케줄링 게이트가 갱의 %1를 막고 있음</translation>
    </message>
    <message>
        <source>its gang&apos;s minResources asks for %1 %2, and all nodes together have %3 free</source>
        <translation>갱의 minResources는 %2 %1을(를) 요구하는데 모든 노드를 합쳐 %3만 남음</translation>
    </message>
    <message>
        <source>its group may well exist</source>
        <translation>그룹이 실제로는 있을 수 있습니다</translation>
    </message>
    <message>
        <source>the Workload %1 has no group %2</source>
        <translation>Workload %1에 그룹 %2이(가) 없음</translation>
    </message>
    <message>
        <source>Some of the pods that it may evict are in a PodGroup, which may go as a whole</source>
        <translation>축출할 수 있는 파드 중 일부가 PodGroup에 속해 있어 그룹 전체가 축출될 수 있습니다</translation>
    </message>
    <message>
        <source>The topology constraints of its PodGroup are not modelled</source>
        <translation>PodGroup의 토폴로지 제약은 모델링하지 않습니다</translation>
    </message>
    <message>
        <source>its kubelet does not declare %1</source>
        <translation>kubelet이 %1을(를) 선언하지 않음</translation>
    </message>
    <message>
        <source>50 + (50 + %1 − %2) / 2, from how evenly the node is used with and without it: %3</source>
        <translation>50 + (50 + %1 − %2) / 2, 이 파드가 있을 때와 없을 때 노드가 얼마나 고르게 쓰이는지에 따름: %3</translation>
    </message>
    <message>
        <source>the CSI driver %1 is not installed</source>
        <translation>CSI 드라이버 %1이(가) 설치되지 않음</translation>
    </message>
    <message>
        <source>needs the feature gate %1, which is off</source>
        <translation>기능 게이트 %1이(가) 필요한데 꺼져 있습니다</translation>
    </message>
    <message>
        <source>it takes no storage of a known size here</source>
        <translation>여기서는 크기를 아는 스토리지를 쓰지 않음</translation>
    </message>
    <message>
        <source>only %1 of the %2 that its gang needs fit</source>
        <translation>갱에 필요한 %2개 중 %1개만 들어감</translation>
    </message>
    <message>
        <source>Its kube-scheduler runs with %1, which may differ from the defaults: give that file with --config</source>
        <translation>kube-scheduler가 %1(으)로 실행 중이며 기본값과 다를 수 있습니다. 그 파일을 --config로 주세요</translation>
    </message>
    <message>
        <source>Scores follow the cluster&apos;s OpenShift profile, %1</source>
        <translation>점수는 클러스터의 OpenShift 프로파일 %1을(를) 따릅니다</translation>
    </message>
    <message>
        <source>GKE does not publish the scores of %1, so the fullest node is taken to win</source>
        <translation>GKE가 %1의 점수를 공개하지 않으므로 가장 많이 찬 노드가 이긴다고 봅니다</translation>
    </message>
    <message>
        <source>%1 is taken to run Coscheduling beside the default plugins: give its own with --config</source>
        <translation>%1이(가) 기본 플러그인과 함께 Coscheduling을 실행한다고 봅니다. 실제 구성은 --config로 주세요</translation>
    </message>
    <message>
        <source>Assuming --feature-gates %1, as there is the %2</source>
        <translation>%2이(가) 있으므로 --feature-gates %1을(를) 가정합니다</translation>
    </message>
    <message>
        <source>Assuming --feature-gates %1, as the %2 has %3</source>
        <translation>%2에 %3이(가) 있으므로 --feature-gates %1을(를) 가정합니다</translation>
    </message>
    <message>
        <source>The --feature-gates of %1 was left out: %2</source>
        <translation>%1의 --feature-gates를 제외했습니다: %2</translation>
    </message>
    <message>
        <source>The feature gate %1 is modelled only at its default</source>
        <translation>기능 게이트 %1은(는) 기본값으로만 모델링합니다</translation>
    </message>
    <message>
        <source>Its gang needs %1 together.</source>
        <translation>갱에는 %1가 함께 필요합니다.</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>한도</translation>
    </message>
    <message>
        <source>maximum</source>
        <translation>최대 크기</translation>
    </message>
    <message>
        <source>backoff</source>
        <translation>백오프</translation>
    </message>
    <message>
        <source>not ready</source>
        <translation>준비 안 됨</translation>
    </message>
    <message>
        <source>topology</source>
        <translation>토폴로지</translation>
    </message>
    <message>
        <source>size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>other rules</source>
        <translation>기타 규칙</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>레이블</translation>
    </message>
    <message>
        <source>A node is on its way: Karpenter has it wait for %1.</source>
        <translation>노드가 오고 있습니다. Karpenter가 %1을(를) 기다리게 했습니다.</translation>
    </message>
    <message>
        <source>A node is on its way: %1 was told to grow to %2, %3 ago.</source>
        <translation>노드가 오고 있습니다. %3 전에 %1을(를) %2개로 늘리도록 요청했습니다.</translation>
    </message>
    <message>
        <source>the group is at its maximum</source>
        <translation>그룹이 최대 크기에 도달했습니다</translation>
    </message>
    <message>
        <source>a group is at its maximum</source>
        <translation>그룹 하나가 최대 크기에 도달했습니다</translation>
    </message>
    <message>
        <source>%1 asked for its node %2 ago, and it has not come.</source>
        <translation>%1이(가) %2 전에 노드를 요청했지만 오지 않았습니다.</translation>
    </message>
    <message>
        <source>Cluster Autoscaler adds no node for a DaemonSet&apos;s pod.</source>
        <translation>Cluster Autoscaler는 DaemonSet 파드를 위해 노드를 추가하지 않습니다.</translation>
    </message>
    <message>
        <source>Cluster Autoscaler adds no node for a pod that is nominated or being deleted.</source>
        <translation>Cluster Autoscaler는 지명되었거나 삭제 중인 파드를 위해 노드를 추가하지 않습니다.</translation>
    </message>
    <message>
        <source>Cluster Autoscaler adds no node for a priority below %1.</source>
        <translation>Cluster Autoscaler는 우선순위가 %1보다 낮으면 노드를 추가하지 않습니다.</translation>
    </message>
    <message>
        <source>has the taint %1</source>
        <translation>테인트 %1이(가) 있습니다</translation>
    </message>
    <message>
        <source>has nodes with too little %1</source>
        <translation>노드의 %1이(가) 너무 적습니다</translation>
    </message>
    <message>
        <source>does not reach its volumes</source>
        <translation>파드의 볼륨에 닿지 않습니다</translation>
    </message>
    <message>
        <source>would refuse it: %1</source>
        <translation>파드를 거부합니다: %1</translation>
    </message>
    <message>
        <source>The status of Cluster Autoscaler cannot be read: %1.</source>
        <translation>Cluster Autoscaler의 상태를 읽을 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>The group %1 has no node here, so only the cloud knows whether one would take it.</source>
        <translation>그룹 %1의 노드가 여기에 없어, 새 노드가 파드를 받을지는 클라우드만 압니다.</translation>
    </message>
    <message>
        <source>at its maximum of %1</source>
        <translation>최대 크기 %1에 도달</translation>
    </message>
    <message>
        <source>%1 to %2 nodes</source>
        <translation>노드 %1~%2개</translation>
    </message>
    <message>
        <source>has no node here to judge by</source>
        <translation>판단 기준이 될 노드가 여기에 없습니다</translation>
    </message>
    <message>
        <source>is in %1, which is lost</source>
        <translation>잃어버린 존 %1에 있습니다</translation>
    </message>
    <message>
        <source>cannot grow while so many nodes are not ready</source>
        <translation>준비되지 않은 노드가 이렇게 많은 동안에는 늘릴 수 없습니다</translation>
    </message>
    <message>
        <source>has too many nodes that are not ready</source>
        <translation>준비되지 않은 노드가 너무 많습니다</translation>
    </message>
    <message>
        <source>%1 never registered</source>
        <translation>%1가 끝내 등록되지 않았습니다</translation>
    </message>
    <message>
        <source>its last scale-up failed</source>
        <translation>마지막 스케일 업이 실패했습니다</translation>
    </message>
    <message>
        <source>is in backoff: %1</source>
        <translation>백오프 중입니다: %1</translation>
    </message>
    <message>
        <source>is at its maximum of %1</source>
        <translation>최대 크기 %1에 도달했습니다</translation>
    </message>
    <message>
        <source>Cluster Autoscaler has not run for %1, so no node comes.</source>
        <translation>Cluster Autoscaler가 %1 동안 실행되지 않아 노드가 오지 않습니다.</translation>
    </message>
    <message>
        <source>A node is on its way: %1 is growing to %2.</source>
        <translation>노드가 오고 있습니다. %1이(가) %2개로 늘어나는 중입니다.</translation>
    </message>
    <message>
        <source>The group %1 is growing, but %2 never registered.</source>
        <translation>그룹 %1이(가) 늘어나는 중이지만 %2가 끝내 등록되지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 has no controller.</source>
        <translation>%1에는 컨트롤러가 없습니다.</translation>
    </message>
    <message>
        <source>%1 is a system pod without a disruption budget.</source>
        <translation>%1은(는) 중단 예산이 없는 시스템 파드입니다.</translation>
    </message>
    <message>
        <source>%1 has safe-to-evict=false.</source>
        <translation>%1에 safe-to-evict=false가 있습니다.</translation>
    </message>
    <message>
        <source>%1 has local storage, in its volume %2.</source>
        <translation>%1의 볼륨 %2이(가) 로컬 스토리지입니다.</translation>
    </message>
    <message>
        <source>The budget %1 does not let %2 go.</source>
        <translation>예산 %1이(가) %2의 축출을 허용하지 않습니다.</translation>
    </message>
    <message>
        <source>It has scale-down-disabled=true.</source>
        <translation>scale-down-disabled=true가 있습니다.</translation>
    </message>
    <message>
        <source>Its group %1 is at its minimum of %2.</source>
        <translation>그룹 %1이(가) 최소 크기 %2에 있습니다.</translation>
    </message>
    <message>
        <source>%1% of its %2 is requested, and it must be under 50%.</source>
        <translation>%2의 %1%가 요청되어 있는데 50% 미만이어야 합니다.</translation>
    </message>
    <message>
        <source>this is no list of instance types</source>
        <translation>인스턴스 타입 목록이 아닙니다</translation>
    </message>
    <message>
        <source>%1: holds no instance types</source>
        <translation>%1: 인스턴스 타입이 없습니다</translation>
    </message>
    <message>
        <source>is being deleted</source>
        <translation>삭제 중입니다</translation>
    </message>
    <message>
        <source>has a fixed number of nodes</source>
        <translation>노드 수가 고정되어 있습니다</translation>
    </message>
    <message>
        <source>is not ready, as its node class %1 says &quot;%2&quot;</source>
        <translation>준비되지 않았습니다. 노드 클래스 %1의 메시지: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>is not ready: &quot;%1&quot;</source>
        <translation>준비되지 않았습니다: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Karpenter adds no node for a pod with device claims</source>
        <translation>Karpenter는 디바이스 클레임이 있는 파드를 위해 노드를 추가하지 않습니다</translation>
    </message>
    <message>
        <source>%1 of %2 %3</source>
        <translation>%3 %2 중 %1</translation>
    </message>
    <message>
        <source>adds no nodes</source>
        <translation>노드를 추가하지 않음</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>한도 없음</translation>
    </message>
    <message>
        <source>%1 has do-not-disrupt=true.</source>
        <translation>%1에 do-not-disrupt=true가 있습니다.</translation>
    </message>
    <message>
        <source>Its pool %1 never consolidates.</source>
        <translation>풀 %1은(는) 통합을 하지 않습니다.</translation>
    </message>
    <message>
        <source>Its pool %1 removes only empty nodes.</source>
        <translation>풀 %1은(는) 빈 노드만 제거합니다.</translation>
    </message>
    <message>
        <source>Its pool %1 has a disruption budget of 0 nodes.</source>
        <translation>풀 %1의 중단 예산이 노드 0개입니다.</translation>
    </message>
    <message>
        <source>Whether the pool %1 adds a node depends on its instance types.</source>
        <translation>풀 %1이(가) 노드를 추가할지는 인스턴스 타입에 달려 있습니다.</translation>
    </message>
    <message>
        <source>A node is on its way: %1 is being launched.</source>
        <translation>노드가 오고 있습니다. %1을(를) 시작하는 중입니다.</translation>
    </message>
    <message>
        <source>A node is on its way: %1 was launched %2 ago.</source>
        <translation>노드가 오고 있습니다. %2 전에 %1을(를) 시작했습니다.</translation>
    </message>
    <message>
        <source>The cloud has no capacity for the pool %1.</source>
        <translation>클라우드에 풀 %1에 쓸 용량이 없습니다.</translation>
    </message>
    <message>
        <source>Karpenter adds no node while it cannot launch %1.</source>
        <translation>Karpenter는 %1을(를) 시작하지 못하는 동안 노드를 추가하지 않습니다.</translation>
    </message>
    <message>
        <source>has requirements that no instance type meets</source>
        <translation>어떤 인스턴스 타입도 충족하지 못하는 요구 사항이 있습니다</translation>
    </message>
    <message>
        <source>is at its limit of %1 %2</source>
        <translation>한도 %2 %1에 도달했습니다</translation>
    </message>
    <message>
        <source>has only %1 left of its limit of %2 %3</source>
        <translation>한도 %3 %2 중 %1만 남았습니다</translation>
    </message>
    <message>
        <source>runs a DaemonSet that takes the host port %1</source>
        <translation>호스트 포트 %1을(를) 쓰는 DaemonSet이 실행됩니다</translation>
    </message>
    <message>
        <source>does not declare the label %1</source>
        <translation>레이블 %1을(를) 선언하지 않습니다</translation>
    </message>
    <message>
        <source>does not reach its volume, at %1</source>
        <translation>%1에 있는 볼륨에 닿지 않습니다</translation>
    </message>
    <message>
        <source>cannot meet its demands on %1</source>
        <translation>%1에 대한 파드의 요구를 충족할 수 없습니다</translation>
    </message>
    <message>
        <source>gives only %1</source>
        <translation>%1만 제공합니다</translation>
    </message>
    <message>
        <source>may have an instance type for it that no node shows</source>
        <translation>노드에 드러나지 않은 인스턴스 타입이 맞을 수도 있습니다</translation>
    </message>
    <message>
        <source>Its node cannot be launched: %1 says &quot;%2&quot;.</source>
        <translation>노드를 시작할 수 없습니다. %1의 메시지: &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Its node %1 has not been launched in %2.</source>
        <translation>노드 %1이(가) %2 동안 시작되지 않았습니다.</translation>
    </message>
    <message>
        <source>Its node %1 was launched %2 ago, and has never registered.</source>
        <translation>노드 %1을(를) %2 전에 시작했지만 등록되지 않았습니다.</translation>
    </message>
    <message>
        <source>Its node %1 was launched %2 ago, and is still NotReady.</source>
        <translation>노드 %1을(를) %2 전에 시작했지만 아직 NotReady입니다.</translation>
    </message>
    <message>
        <source>Its node %1 still has the startup taint %2 after %3.</source>
        <translation>%3이(가) 지났는데도 노드 %1에 시작 테인트 %2이(가) 남아 있습니다.</translation>
    </message>
    <message>
        <source>Its node %1 is not initialized after %2: &quot;%3&quot;.</source>
        <translation>%2이(가) 지났는데도 노드 %1이(가) 초기화되지 않았습니다: &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>reaches no %1 that its spread allows</source>
        <translation>분산 제약이 허용하는 %1에 닿지 않습니다</translation>
    </message>
    <message>
        <source>reaches no %1 with the pods that it must join</source>
        <translation>함께 있어야 할 파드가 있는 %1에 닿지 않습니다</translation>
    </message>
    <message>
        <source>reaches no %1 without the pods that it must avoid</source>
        <translation>피해야 할 파드가 없는 %1에 닿지 않습니다</translation>
    </message>
    <message>
        <source>has no instance type with the labels, zone and capacity type that it needs</source>
        <translation>필요한 레이블, 존, 용량 타입을 갖춘 인스턴스 타입이 없습니다</translation>
    </message>
    <message>
        <source>has no instance type with room for all that it asks</source>
        <translation>요청을 모두 담을 인스턴스 타입이 없습니다</translation>
    </message>
    <message>
        <source>has no instance type with %1</source>
        <translation>%1이(가) 있는 인스턴스 타입이 없습니다</translation>
    </message>
    <message>
        <source>has no instance type with more than %1 %2 free</source>
        <translation>%2 여유가 %1보다 많은 인스턴스 타입이 없습니다</translation>
    </message>
    <message>
        <source>has too few values of %1 left for its minValues</source>
        <translation>남은 %1 값이 minValues보다 적습니다</translation>
    </message>
    <message>
        <source>Karpenter ignores a pod that selects by %1.</source>
        <translation>Karpenter는 %1(으)로 노드를 고르는 파드를 무시합니다.</translation>
    </message>
    <message>
        <source>Karpenter ignores it, as %1 is none of spot, on-demand and reserved.</source>
        <translation>%1은(는) spot, on-demand, reserved 중 어느 것도 아니어서 Karpenter가 무시합니다.</translation>
    </message>
    <message>
        <source>Karpenter ignores it, as it cannot read %1.</source>
        <translation>Karpenter가 %1을(를) 읽을 수 없어 무시합니다.</translation>
    </message>
    <message>
        <source>Karpenter adds no node for a DaemonSet&apos;s pod.</source>
        <translation>Karpenter는 DaemonSet 파드를 위해 노드를 추가하지 않습니다.</translation>
    </message>
    <message>
        <source>Karpenter adds no node for a pod that is nominated.</source>
        <translation>Karpenter는 지명된 파드를 위해 노드를 추가하지 않습니다.</translation>
    </message>
    <message>
        <source>Karpenter ignores it, as it asks for a node that is not Karpenter&apos;s.</source>
        <translation>Karpenter의 것이 아닌 노드를 요구하므로 Karpenter가 무시합니다.</translation>
    </message>
    <message>
        <source>Karpenter ignores it until its claim %1 can be used.</source>
        <translation>클레임 %1을(를) 쓸 수 있을 때까지 Karpenter가 무시합니다.</translation>
    </message>
    <message>
        <source>the pool %1</source>
        <translation>풀 %1</translation>
    </message>
    <message>
        <source>the group %1</source>
        <translation>그룹 %1</translation>
    </message>
    <message>
        <source>%1 says &quot;%2&quot;.</source>
        <translation>%1의 메시지: &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>%1 would add a node for it, to %2.</source>
        <translation>%1이(가) %2에 노드를 추가할 것입니다.</translation>
    </message>
    <message>
        <source>Look at the log of %1</source>
        <translation>%1의 로그 보기</translation>
    </message>
    <message>
        <source>See what holds up that node</source>
        <translation>그 노드가 왜 늦는지 보기</translation>
    </message>
    <message>
        <source>It %1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1, and %2.</source>
        <translation>%1. 그리고 %2.</translation>
    </message>
    <message>
        <source>%1 adds no node</source>
        <translation>%1은(는) 노드를 추가하지 않습니다</translation>
    </message>
    <message>
        <source>No node can come: %1.</source>
        <translation>노드가 올 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Find out what is wrong with %1</source>
        <translation>%1의 문제 확인하기</translation>
    </message>
    <message>
        <source>No node takes it, and %1.</source>
        <translation>받아 주는 노드가 없고, %1.</translation>
    </message>
    <message>
        <source>%1 would add a node to %2, but the scheduler would not put it there.</source>
        <translation>%1이(가) %2에 노드를 추가하겠지만 스케줄러가 파드를 그곳에 배치하지 않을 것입니다.</translation>
    </message>
    <message>
        <source>Give --instance-types, to see whether a node is coming</source>
        <translation>노드가 올지 보려면 --instance-types 주기</translation>
    </message>
    <message>
        <source>New nodes can take only %1 of the %2 that wait.</source>
        <translation>새 노드는 대기 중인 %2 중 %1개만 받을 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 could add a node to %2, but has not in %3.</source>
        <translation>%1이(가) %2에 노드를 추가할 수 있는데도 %3 동안 하지 않았습니다.</translation>
    </message>
    <message>
        <source>No other node has room for %1.</source>
        <translation>%1이(가) 들어갈 다른 노드가 없습니다.</translation>
    </message>
    <message>
        <source>Nothing keeps %1 from removing it.</source>
        <translation>%1이(가) 이 노드를 제거하는 것을 막는 것이 없습니다.</translation>
    </message>
    <message>
        <source>%1 cannot remove it: %2</source>
        <translation>%1이(가) 이 노드를 제거할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Let the pool %1 have %2=%3</source>
        <translation>풀 %1에 %2=%3 허용하기</translation>
    </message>
    <message>
        <source>Declare %1=%2 on the pool %3</source>
        <translation>풀 %3에 %1=%2 선언하기</translation>
    </message>
    <message>
        <source>Karpenter may then replace the pool&apos;s nodes, as they lack that label.</source>
        <translation>기존 노드에는 그 레이블이 없으므로 Karpenter가 노드를 교체할 수 있습니다.</translation>
    </message>
    <message>
        <source>Raise the limit of the pool %1 to %2</source>
        <translation>풀 %1의 한도를 %2(으)로 올리기</translation>
    </message>
    <message>
        <source>Raise the maximum of the group %1 to %2</source>
        <translation>그룹 %1의 최대 크기를 %2(으)로 올리기</translation>
    </message>
    <message>
        <source>It waits only for a new node, so there is nothing to fix.</source>
        <translation>새 노드만 기다리면 되므로 고칠 것이 없습니다.</translation>
    </message>
    <message>
        <source>The autoscaler then adds %1.</source>
        <translation>그러면 오토스케일러가 노드를 추가합니다: %1.</translation>
    </message>
    <message>
        <source>`%1` needs one whole number in `values`</source>
        <translation>`%1`에는 `values`에 정수 하나가 필요합니다</translation>
    </message>
    <message>
        <source>new in %1</source>
        <translation>%1의 새 노드</translation>
    </message>
    <message>
        <source>not asked</source>
        <translation>해당 없음</translation>
    </message>
    <message>
        <source>on its way</source>
        <translation>오는 중</translation>
    </message>
    <message>
        <source>would add</source>
        <translation>추가 예정</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>%1 coming</source>
        <translation>%1개 오는 중</translation>
    </message>
    <message>
        <source>Nothing is stuck, but some pods wait for new nodes</source>
        <translation>막힌 것은 없지만 일부 파드가 새 노드를 기다립니다</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%2에 %1</translation>
    </message>
    <message>
        <source>name a group and its new maximum</source>
        <translation>그룹과 새 최대 크기를 지정하세요</translation>
    </message>
    <message>
        <source>the status of Cluster Autoscaler has no group %1</source>
        <translation>Cluster Autoscaler의 상태에 그룹 %1이(가) 없습니다</translation>
    </message>
    <message>
        <source>The group %1 may grow to %2.</source>
        <translation>그룹 %1은(는) %2개까지 늘어날 수 있습니다.</translation>
    </message>
    <message>
        <source>No node takes %1.</source>
        <translation>%1을(를) 받을 노드가 없습니다.</translation>
    </message>
    <message>
        <source>%1&apos;s queues are left out: %2</source>
        <translation>%1의 큐는 제외했습니다: %2</translation>
    </message>
    <message>
        <source>Use the queue %1</source>
        <translation>큐 %1 사용</translation>
    </message>
    <message>
        <source>Queue %1 can never give more than %2 %3; it asks for %4.</source>
        <translation>큐 %1은(는) %3을(를) %2보다 많이 줄 수 없는데 %4을(를) 요청합니다.</translation>
    </message>
    <message>
        <source>Queue %1 has %2 of its %3 %4 free; it asks for %5.</source>
        <translation>큐 %1의 %4은(는) %3 중 %2만 남았는데 %5을(를) 요청합니다.</translation>
    </message>
    <message>
        <source>It does not tolerate %1 of the flavor %2.</source>
        <translation>플레이버 %2의 %1을(를) 용인하지 않습니다.</translation>
    </message>
    <message>
        <source>It selects other nodes than those of the flavor %1.</source>
        <translation>플레이버 %1의 노드가 아닌 노드를 선택합니다.</translation>
    </message>
    <message>
        <source>It would borrow quota that a job in another queue of %1 waits for.</source>
        <translation>%1의 다른 큐에 있는 작업이 기다리는 쿼터를 빌려야 합니다.</translation>
    </message>
    <message>
        <source>Kueue admits it once %1 has been evicted.</source>
        <translation>%1이(가) 축출되면 Kueue가 승인합니다.</translation>
    </message>
    <message>
        <source>Fair sharing is not modelled, so its turn is uncertain</source>
        <translation>공정 공유는 모델링하지 않으므로 차례가 불확실합니다</translation>
    </message>
    <message>
        <source>Topology-aware placement is not modelled, so its admission is uncertain</source>
        <translation>토폴로지 인식 배치는 모델링하지 않으므로 승인 여부가 불확실합니다</translation>
    </message>
    <message>
        <source>Its %1 %2 is stopped.</source>
        <translation>%1 %2이(가) 중지되어 있습니다.</translation>
    </message>
    <message>
        <source>Open the queue %1, if whoever stopped it is done</source>
        <translation>중지한 사람의 작업이 끝났다면 큐 %1 열기</translation>
    </message>
    <message>
        <source>Queue %1 admits nothing, as its %2 %3 is not active.</source>
        <translation>%2 %3이(가) 활성 상태가 아니어서 큐 %1은(는) 아무것도 승인하지 않습니다.</translation>
    </message>
    <message>
        <source>Queue %1 admits nothing, as its %2 %3 does not exist.</source>
        <translation>%2 %3이(가) 없어서 큐 %1은(는) 아무것도 승인하지 않습니다.</translation>
    </message>
    <message>
        <source>Check the controller of the %1 %2</source>
        <translation>%1 %2의 컨트롤러 확인</translation>
    </message>
    <message>
        <source>Its Workload %1 is deactivated.</source>
        <translation>Workload %1이(가) 비활성화되어 있습니다.</translation>
    </message>
    <message>
        <source>Activate the Workload %1</source>
        <translation>Workload %1 활성화</translation>
    </message>
    <message>
        <source>It was evicted, and joins its queue again at %1.</source>
        <translation>축출되었으며 %1에 다시 큐에 들어갑니다.</translation>
    </message>
    <message>
        <source>Let the queue %1 borrow %2 of %3</source>
        <translation>큐 %1이(가) %3의 %2을(를) 빌리도록 허용</translation>
    </message>
    <message>
        <source>Raise the quota of %1 to %2 of %3</source>
        <translation>%1의 쿼터를 %3의 %2(으)로 올리기</translation>
    </message>
    <message>
        <source>Run %1 at a time</source>
        <translation>한 번에 %1 실행</translation>
    </message>
    <message>
        <source>Queue %1 has lent its %2 to others, and has %3 free; it asks for %4.</source>
        <translation>큐 %1은(는) %2을(를) 다른 큐에 빌려주어 %3만 남았는데 %4을(를) 요청합니다.</translation>
    </message>
    <message>
        <source>Queue %1 has %2 of its %3 %4 free and can borrow none; it asks for %5.</source>
        <translation>큐 %1의 %4은(는) %3 중 %2만 남았고 빌릴 수도 없는데 %5을(를) 요청합니다.</translation>
    </message>
    <message>
        <source>Queue %1 has %2 %3 free, with all that it can borrow; it asks for %4.</source>
        <translation>큐 %1의 %3은(는) 빌릴 수 있는 양을 합쳐도 %2만 남았는데 %4을(를) 요청합니다.</translation>
    </message>
    <message>
        <source>Queue %1 has no namespaceSelector, so it takes no namespace.</source>
        <translation>큐 %1에는 namespaceSelector가 없어 어떤 네임스페이스도 받지 않습니다.</translation>
    </message>
    <message>
        <source>Queue %1 takes only namespaces with %2.</source>
        <translation>큐 %1은(는) %2인 네임스페이스만 받습니다.</translation>
    </message>
    <message>
        <source>Open the queue %1 to all namespaces</source>
        <translation>큐 %1을(를) 모든 네임스페이스에 열기</translation>
    </message>
    <message>
        <source>Label the namespace %1 for that queue</source>
        <translation>네임스페이스 %1에 그 큐의 레이블 붙이기</translation>
    </message>
    <message>
        <source>Kueue refuses it, as its requests break a LimitRange.</source>
        <translation>요청량이 LimitRange를 어겨서 Kueue가 거부합니다.</translation>
    </message>
    <message>
        <source>Kueue refuses it, as a request is above its limit.</source>
        <translation>요청량이 한도보다 커서 Kueue가 거부합니다.</translation>
    </message>
    <message>
        <source>Correct its requests, and submit it again</source>
        <translation>요청량을 고쳐 다시 제출</translation>
    </message>
    <message>
        <source>It has its quota, and waits for the admission check %1.</source>
        <translation>쿼터는 확보했고 승인 검사 %1을(를) 기다립니다.</translation>
    </message>
    <message>
        <source>Queue %1 has no quota for %2, which it asks for.</source>
        <translation>큐 %1에는 요청한 %2의 쿼터가 없습니다.</translation>
    </message>
    <message>
        <source>Add %1 to the resources of the queue %2</source>
        <translation>큐 %2의 리소스에 %1 추가</translation>
    </message>
    <message>
        <source>In the flavor %1: %2</source>
        <translation>플레이버 %1에서는: %2</translation>
    </message>
    <message>
        <source>Queue %1 has no flavor for it.</source>
        <translation>큐 %1에는 맞는 플레이버가 없습니다.</translation>
    </message>
    <message>
        <source>Give it the toleration or the selector for one of the queue&apos;s flavors</source>
        <translation>큐의 플레이버 중 하나에 맞는 톨러레이션이나 셀렉터 지정</translation>
    </message>
    <message>
        <source>It also waits behind %1.</source>
        <translation>또한 %1 뒤에서 기다립니다.</translation>
    </message>
    <message>
        <source>It would fit, but waits behind %1 in a StrictFIFO queue.</source>
        <translation>들어갈 수 있지만 StrictFIFO 큐에서 %1 뒤에 있습니다.</translation>
    </message>
    <message>
        <source>It would fit, but waits behind %1, which is preempting.</source>
        <translation>들어갈 수 있지만 선점 중인 %1 뒤에 있습니다.</translation>
    </message>
    <message>
        <source>Let jobs that fit pass in the queue %1</source>
        <translation>큐 %1에서 맞는 작업이 먼저 지나가도록 허용</translation>
    </message>
    <message>
        <source>%1 is its own ancestor</source>
        <translation>%1이(가) 자기 자신의 상위 항목입니다</translation>
    </message>
    <message>
        <source>Queue %1 is guaranteed %2 %3 that it does not use.</source>
        <translation>큐 %1은(는) 쓰지 않는 %3 %2을(를) 보장받고 있습니다.</translation>
    </message>
    <message>
        <source>Lower the guarantee of %1 to %2</source>
        <translation>%1의 보장량을 %2(으)로 낮추기</translation>
    </message>
    <message>
        <source>Volcano schedules nothing while %1 is in %2, which has child queues.</source>
        <translation>%1이(가) 하위 큐가 있는 %2에 있는 동안 Volcano는 아무것도 스케줄링하지 않습니다.</translation>
    </message>
    <message>
        <source>Move the PodGroup %1 to a queue without children</source>
        <translation>PodGroup %1을(를) 하위 큐가 없는 큐로 옮기기</translation>
    </message>
    <message>
        <source>Raise the maximum of %1 to %2</source>
        <translation>%1의 최대치를 %2(으)로 올리기</translation>
    </message>
    <message>
        <source>Queue %1 has %2 of its share of %3 %4 free; a pod asks for %5.</source>
        <translation>큐 %1의 %4 몫은 %3 중 %2만 남았는데 파드가 %5을(를) 요청합니다.</translation>
    </message>
    <message>
        <source>Raise the weight of %1 to %2</source>
        <translation>%1의 가중치를 %2(으)로 올리기</translation>
    </message>
    <message>
        <source>The cluster lacks %1 %2 for it, with what Volcano has promised to others.</source>
        <translation>Volcano가 다른 작업에 약속한 양을 빼면 클러스터에 %2이(가) %1 부족합니다.</translation>
    </message>
    <message>
        <source>Add nodes, or wait for other jobs to end</source>
        <translation>노드를 추가하거나 다른 작업이 끝나기를 기다리기</translation>
    </message>
    <message>
        <source>%1&apos;s configuration was not given, so the installed default is assumed</source>
        <translation>%1의 설정이 주어지지 않아 설치 기본값을 가정합니다</translation>
    </message>
    <message>
        <source>Volcano&apos;s %1 is not modelled, so the answer is uncertain</source>
        <translation>Volcano의 %1은(는) 모델링하지 않으므로 답이 불확실합니다</translation>
    </message>
    <message>
        <source>Its gang needs %1 in the role %2, and has %3.</source>
        <translation>갱에는 %2 역할의 %1이(가) 필요한데 %3개뿐입니다.</translation>
    </message>
    <message>
        <source>It asks for no resources, and Volcano&apos;s backfill action is off.</source>
        <translation>리소스를 요청하지 않는데 Volcano의 backfill 액션이 꺼져 있습니다.</translation>
    </message>
    <message>
        <source>A scheduling gate holds its pods back.</source>
        <translation>스케줄링 게이트가 파드를 막고 있습니다.</translation>
    </message>
    <message>
        <source>Let %1 run %2 applications</source>
        <translation>%1이(가) 애플리케이션 %2개를 실행하도록 허용</translation>
    </message>
    <message>
        <source>Queue %1 runs as many applications as it may: %2.</source>
        <translation>큐 %1은(는) 허용된 최대인 %2개의 애플리케이션을 실행 중입니다.</translation>
    </message>
    <message>
        <source>The %1 runs as many applications in %2 as it may: %3.</source>
        <translation>%1은(는) %2에서 허용된 최대인 %3개의 애플리케이션을 실행 중입니다.</translation>
    </message>
    <message>
        <source>The %1 has %2 of its %3 %4 in %5 free; a pod asks for %6.</source>
        <translation>%5에서 %1의 %4은(는) %3 중 %2만 남았는데 파드가 %6을(를) 요청합니다.</translation>
    </message>
    <message>
        <source>there are two queues %1</source>
        <translation>큐 %1이(가) 두 개입니다</translation>
    </message>
    <message>
        <source>it has no queue</source>
        <translation>큐가 없습니다</translation>
    </message>
    <message>
        <source>It names no queue, and no placement rule gives it one.</source>
        <translation>큐를 지정하지 않았고 큐를 정해 주는 배치 규칙도 없습니다.</translation>
    </message>
    <message>
        <source>Queue %1 has child queues, so it takes no applications.</source>
        <translation>큐 %1에는 하위 큐가 있어 애플리케이션을 받지 않습니다.</translation>
    </message>
    <message>
        <source>The user %1 may not submit to the queue %2.</source>
        <translation>사용자 %1은(는) 큐 %2에 제출할 수 없습니다.</translation>
    </message>
    <message>
        <source>No placement rule takes the queue %1 that it names.</source>
        <translation>지정한 큐 %1을(를) 받아들이는 배치 규칙이 없습니다.</translation>
    </message>
    <message>
        <source>Ask for a queue that %1 may submit to</source>
        <translation>%1이(가) 제출할 수 있는 큐 요청</translation>
    </message>
    <message>
        <source>Submit it again, to the queue %1</source>
        <translation>큐 %1에 다시 제출</translation>
    </message>
    <message>
        <source>Only %1 of its %2 placeholders have a node, and its pods wait for all.</source>
        <translation>플레이스홀더 %2개 중 %1개만 노드를 얻었고, 파드는 모두 얻을 때까지 기다립니다.</translation>
    </message>
    <message>
        <source>It should fit, but %1 says &quot;%2&quot;.</source>
        <translation>들어갈 수 있어야 하지만 %1은(는) &quot;%2&quot;라고 합니다.</translation>
    </message>
    <message>
        <source>It should fit, but %1 has not let it in for %2.</source>
        <translation>들어갈 수 있어야 하지만 %1이(가) %2 동안 들여보내지 않았습니다.</translation>
    </message>
    <message>
        <source>Check that %1 runs, and read its log</source>
        <translation>%1이(가) 실행 중인지 확인하고 로그 읽기</translation>
    </message>
    <message>
        <source>%1 would admit it to the queue %2.</source>
        <translation>%1이(가) 큐 %2에 승인할 것입니다.</translation>
    </message>
    <message>
        <source>%1 would place it on %2.</source>
        <translation>%1이(가) %2에 배치할 것입니다.</translation>
    </message>
    <message>
        <source>%1 would place all %2 waiting pods.</source>
        <translation>%1이(가) 대기 중인 파드 %2개를 모두 배치할 것입니다.</translation>
    </message>
    <message>
        <source>%1 reserves %2 %3 and runs nothing.</source>
        <translation>%1은(는) %3 %2을(를) 예약만 하고 아무것도 실행하지 않습니다.</translation>
    </message>
    <message>
        <source>The %1 is held by %2.</source>
        <translation>%1은(는) %2이(가) 차지하고 있습니다.</translation>
    </message>
    <message>
        <source>The end of %1 would free enough.</source>
        <translation>%1이(가) 끝나면 충분해집니다.</translation>
    </message>
    <message>
        <source>It is number %1 of those that wait in it.</source>
        <translation>이 큐에서 %1번째로 기다립니다.</translation>
    </message>
    <message>
        <source>%1 agrees: &quot;%2&quot;.</source>
        <translation>%1도 같은 말을 합니다: &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>%1 last said &quot;%2&quot;.</source>
        <translation>%1의 마지막 메시지는 &quot;%2&quot;입니다.</translation>
    </message>
    <message>
        <source>%1&apos;s last message differs: by these objects it would say &quot;%2&quot;.</source>
        <translation>%1의 마지막 메시지는 다릅니다. 이 오브젝트들로는 &quot;%2&quot;라고 할 것입니다.</translation>
    </message>
    <message>
        <source>That is once Kueue has admitted it, with its flavor&apos;s node labels.</source>
        <translation>Kueue가 승인하고 플레이버의 노드 레이블을 붙인 뒤의 이야기입니다.</translation>
    </message>
    <message>
        <source>%1, for the whole group</source>
        <translation>그룹 전체에 적용: %1</translation>
    </message>
    <message>
        <source>Delete the PodGroup %1, which reserves room and runs nothing</source>
        <translation>자리만 예약하고 아무것도 실행하지 않는 PodGroup %1 삭제</translation>
    </message>
    <message>
        <source>Then %1 must wait instead.</source>
        <translation>그러면 대신 %1이(가) 기다려야 합니다.</translation>
    </message>
    <message>
        <source>%1 then admits it.</source>
        <translation>그러면 %1이(가) 승인합니다.</translation>
    </message>
    <message>
        <source>That ended while nothing was recorded.</source>
        <translation>기록이 없는 동안 끝났습니다.</translation>
    </message>
    <message>
        <source>It was preempted.</source>
        <translation>선점되었습니다.</translation>
    </message>
    <message>
        <source>It was deleted.</source>
        <translation>삭제되었습니다.</translation>
    </message>
    <message>
        <source>It finished.</source>
        <translation>완료되었습니다.</translation>
    </message>
    <message>
        <source>It was bound to %1.</source>
        <translation>%1에 바인딩되었습니다.</translation>
    </message>
    <message>
        <source>The cause changed.</source>
        <translation>원인이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>It was preempted by %1.</source>
        <translation>%1에게 선점되었습니다.</translation>
    </message>
    <message>
        <source>%1: it is damaged after byte %2, up to which it can be read</source>
        <translation>%1: %2바이트 뒤가 손상되었으며 그 앞까지만 읽을 수 있습니다</translation>
    </message>
    <message>
        <source>%1: another recorder writes to it</source>
        <translation>%1: 다른 기록기가 쓰고 있습니다</translation>
    </message>
    <message>
        <source>%1: its first listing is not complete yet</source>
        <translation>%1: 첫 목록이 아직 완성되지 않았습니다</translation>
    </message>
    <message>
        <source>this recording has format %1, which needs a newer Schedscope</source>
        <translation>이 기록은 형식 %1이라서 더 새로운 Schedscope가 필요합니다</translation>
    </message>
    <message>
        <source>the recorder did not run</source>
        <translation>기록기가 실행되지 않았습니다</translation>
    </message>
    <message>
        <source>%1 is outside the recording, which runs from %2 to %3</source>
        <translation>%1은(는) 기록 범위(%2부터 %3까지)를 벗어납니다</translation>
    </message>
    <message>
        <source>Changes since %1 may be missing: %2</source>
        <translation>%1 이후의 변경이 빠졌을 수 있습니다: %2</translation>
    </message>
    <message>
        <source>a recording is opened alone: add manifests with --with</source>
        <translation>기록은 단독으로 엽니다. 매니페스트는 --with로 추가하세요</translation>
    </message>
    <message>
        <source>It fitted once %1 came.</source>
        <translation>%1이(가) 생기자 들어갈 수 있었습니다.</translation>
    </message>
    <message>
        <source>It fitted once %1 was gone.</source>
        <translation>%1이(가) 사라지자 들어갈 수 있었습니다.</translation>
    </message>
    <message>
        <source>It fitted once %1 finished.</source>
        <translation>%1이(가) 끝나자 들어갈 수 있었습니다.</translation>
    </message>
    <message>
        <source>It fitted once %1 had a node.</source>
        <translation>%1이(가) 노드를 얻자 들어갈 수 있었습니다.</translation>
    </message>
    <message>
        <source>It fitted once %1 changed.</source>
        <translation>%1이(가) 바뀌자 들어갈 수 있었습니다.</translation>
    </message>
    <message>
        <source>%1 exists, and is not a recording</source>
        <translation>%1이(가) 이미 있으며 기록 파일이 아닙니다</translation>
    </message>
    <message>
        <source>Recording to %1</source>
        <translation>%1에 기록하는 중</translation>
    </message>
    <message>
        <source>Use the flavor %1, by tolerating %2</source>
        <translation>%2을(를) 용인하여 플레이버 %1 사용</translation>
    </message>
    <message>
        <source>Create the LocalQueue %1, for the ClusterQueue %2</source>
        <translation>ClusterQueue %2을(를) 가리키는 LocalQueue %1 만들기</translation>
    </message>
    <message>
        <source>Create the ClusterQueue %1 as a copy of %2</source>
        <translation>%2을(를) 복사해 ClusterQueue %1 만들기</translation>
    </message>
    <message>
        <source>Create the ResourceFlavor %1, for any node</source>
        <translation>모든 노드에 맞는 ResourceFlavor %1 만들기</translation>
    </message>
    <message>
        <source>Then only %1 of its %2 find a node.</source>
        <translation>그래도 %2 중 %1개만 노드를 찾습니다.</translation>
    </message>
    <message>
        <source>no dump was taken</source>
        <translation>덤프를 만들지 않았습니다</translation>
    </message>
    <message>
        <source>with --redact, only `apply` and `create` take a file: name the objects</source>
        <translation>--redact를 쓰면 `apply`와 `create`만 파일을 받습니다. 오브젝트 이름을 적으세요</translation>
    </message>
    <message>
        <source>no pseudonym fits between %1 and %2</source>
        <translation>%1와(과) %2 사이에 들어갈 가명이 없습니다</translation>
    </message>
    <message>
        <source>%1 exists, and is not a key that this Schedscope can read</source>
        <translation>%1이(가) 이미 있고, 이 Schedscope가 읽을 수 있는 키가 아닙니다</translation>
    </message>
    <message>
        <source>%1:%2: a line has a pseudonym, a tab and a word</source>
        <translation>%1:%2: 한 줄에는 가명, 탭, 단어가 있어야 합니다</translation>
    </message>
    <message>
        <source>As a job of %1: %2</source>
        <translation>%1의 작업으로는: %2</translation>
    </message>
    <message>
        <source>the events of a watch cannot be applied: open them with -f</source>
        <translation>watch의 이벤트는 적용할 수 없습니다. -f로 여세요</translation>
    </message>
    <message>
        <source>%1 is redacted, so it goes on only with its own --redact-key</source>
        <translation>%1은(는) 가명 처리되어 있어, 그 파일의 --redact-key로만 이어 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>%1 is not redacted, so it cannot go on with --redact</source>
        <translation>%1은(는) 가명 처리되어 있지 않아 --redact로 이어 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>%1 exists, and a copy is not added to a file</source>
        <translation>%1이(가) 이미 있습니다. 복사본은 기존 파일에 덧붙이지 않습니다</translation>
    </message>
    <message>
        <source>%1 has no past to record: `snapshot` saves a dump</source>
        <translation>%1에는 기록할 과거가 없습니다. 덤프는 `snapshot`으로 저장합니다</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>%1에 저장했습니다</translation>
    </message>
    <message>
        <source>--at needs one recording, which `record` makes</source>
        <translation>--at에는 `record`로 만든 기록 하나가 필요합니다</translation>
    </message>
    <message>
        <source>%1 came.</source>
        <translation>%1이(가) 추가되었습니다.</translation>
    </message>
    <message>
        <source>%1 went.</source>
        <translation>%1이(가) 사라졌습니다.</translation>
    </message>
    <message>
        <source>%1 was preempted.</source>
        <translation>%1이(가) 선점되었습니다.</translation>
    </message>
</context>
<context>
    <name>schedscope::desktop::Banner</name>
    <message>
        <source>Show all</source>
        <translation>모두 보기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>schedscope::desktop::ClusterMenu</name>
    <message>
        <source>&amp;Cluster</source>
        <translation>클러스터(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Scheduling…</source>
        <translation>스케줄링(&amp;S)…</translation>
    </message>
    <message>
        <source>Call &amp;extenders…</source>
        <translation>익스텐더 호출(&amp;E)…</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>드라이 런</translation>
    </message>
    <message>
        <source>&amp;Add manifests…</source>
        <translation>매니페스트 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>Add manifests</source>
        <translation>매니페스트 추가</translation>
    </message>
    <message>
        <source>&amp;Remove added manifests</source>
        <translation>추가한 매니페스트 제거(&amp;R)</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>릴리스</translation>
    </message>
    <message>
        <source>As the source says</source>
        <translation>원본에 따름</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>스케줄러</translation>
    </message>
    <message>
        <source>Use a &amp;configuration…</source>
        <translation>설정 파일 사용(&amp;C)…</translation>
    </message>
    <message>
        <source>Use a KubeSchedulerConfiguration</source>
        <translation>KubeSchedulerConfiguration 사용</translation>
    </message>
    <message>
        <source>&amp;Drop that configuration</source>
        <translation>설정 파일 해제(&amp;D)</translation>
    </message>
    <message>
        <source>Profile of the selected pod</source>
        <translation>선택한 파드의 프로파일</translation>
    </message>
    <message>
        <source>Give %1 the default profile</source>
        <translation>%1에 기본 프로파일 부여</translation>
    </message>
    <message>
        <source>Call extenders</source>
        <translation>익스텐더 호출</translation>
    </message>
    <message>
        <source>Send this cluster&apos;s pods and nodes to these addresses?

%1</source>
        <translation>이 클러스터의 파드와 노드를 다음 주소로 보낼까요?

%1</translation>
    </message>
    <message>
        <source>Turn Scheduling on</source>
        <translation>스케줄링 켜기</translation>
    </message>
    <message>
        <source>This lets Schedscope write to %1.
Each pod waits for your approval.

Schedule the pods that name:</source>
        <translation>Schedscope가 %1에 쓸 수 있게 됩니다.
파드마다 승인을 기다립니다.

스케줄링할 파드의 스케줄러 이름:</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>켜기</translation>
    </message>
    <message>
        <source>&amp;Feature gates</source>
        <translation>기능 게이트(&amp;F)</translation>
    </message>
    <message>
        <source>Autoscaler</source>
        <translation>오토스케일러</translation>
    </message>
    <message>
        <source>Add &amp;instance types…</source>
        <translation>인스턴스 타입 추가(&amp;I)…</translation>
    </message>
    <message>
        <source>Add instance types</source>
        <translation>인스턴스 타입 추가</translation>
    </message>
    <message>
        <source>Let it add &amp;nodes in checks</source>
        <translation>점검에서 노드 추가 허용(&amp;N)</translation>
    </message>
</context>
<context>
    <name>schedscope::desktop::ContextPicker</name>
    <message>
        <source>Context</source>
        <translation>컨텍스트</translation>
    </message>
    <message>
        <source>Connect to a cluster</source>
        <translation>클러스터에 연결</translation>
    </message>
</context>
<context>
    <name>schedscope::desktop::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>폴더 열기(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>최근 파일(&amp;R)</translation>
    </message>
    <message>
        <source>Open a sa&amp;mple</source>
        <translation>샘플 열기(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save a snapshot…</source>
        <translation>스냅샷 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Export the chart…</source>
        <translation>차트 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>Open a dump or manifests</source>
        <translation>덤프 또는 매니페스트 열기</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>폴더 열기</translation>
    </message>
    <message>
        <source>Nothing is open.</source>
        <translation>열린 것이 없습니다.</translation>
    </message>
    <message>
        <source>Save a snapshot</source>
        <translation>스냅샷 저장</translation>
    </message>
    <message>
        <source>Snapshots (*.yaml *.json *.yaml.gz *.json.gz)</source>
        <translation>스냅샷 (*.yaml *.json *.yaml.gz *.json.gz)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>새로 만들기(&amp;N)</translation>
    </message>
    <message>
        <source>Save as a &amp;lesson…</source>
        <translation>레슨으로 저장(&amp;L)…</translation>
    </message>
    <message>
        <source>Save as a lesson</source>
        <translation>레슨으로 저장</translation>
    </message>
    <message>
        <source>Open a re&amp;dacted copy</source>
        <translation>가명 처리한 복사본 열기(&amp;D)</translation>
    </message>
    <message>
        <source>Save the &amp;timeline…</source>
        <translation>타임라인 저장(&amp;T)…</translation>
    </message>
    <message>
        <source>Save as a recording</source>
        <translation>기록으로 저장</translation>
    </message>
</context>
<context>
    <name>schedscope::desktop::LessonsMenu</name>
    <message>
        <source>&amp;Lessons</source>
        <translation>레슨(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation>레슨 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>레슨 열기</translation>
    </message>
</context>
<context>
    <name>schedscope::desktop::MainWindow</name>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>Edit an &amp;object…</source>
        <translation>오브젝트 편집(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Schedscope</source>
        <translation>Schedscope 정보(&amp;A)</translation>
    </message>
    <message>
        <source>About Schedscope</source>
        <translation>Schedscope 정보</translation>
    </message>
    <message>
        <source>Schedscope %1, a debugger for Kubernetes scheduling.

Free software under the GNU General Public License, version 3 or later. The Korean translation is model-made.</source>
        <translation>Schedscope %1, Kubernetes 스케줄링 디버거.

GNU 일반 공중 사용 허가서 버전 3 이상을 따르는 자유 소프트웨어입니다. 한국어 번역은 AI 모델이 했습니다.</translation>
    </message>
    <message>
        <source>The view is stale, and reconnecting: %1</source>
        <translation>화면이 최신이 아니며 다시 연결하는 중입니다: %1</translation>
    </message>
    <message>
        <source>Shows why Kubernetes pods are Pending.</source>
        <translation>Kubernetes 파드가 Pending인 이유를 보여 줍니다.</translation>
    </message>
    <message>
        <source>Start on the first built-in sample.</source>
        <translation>첫 번째 내장 샘플로 시작합니다.</translation>
    </message>
    <message>
        <source>Connect to this context of the kubeconfig, read-only.</source>
        <translation>kubeconfig의 이 컨텍스트에 읽기 전용으로 연결합니다.</translation>
    </message>
    <message>
        <source>Start this lesson.</source>
        <translation>이 레슨을 시작합니다.</translation>
    </message>
    <message>
        <source>Dumps or manifests: files, folders or archives.</source>
        <translation>덤프 또는 매니페스트: 파일, 폴더, 아카이브.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>끝내기</translation>
    </message>
    <message>
        <source>The what-if edits will be lost. Quit all the same?</source>
        <translation>가정 편집이 사라집니다. 그래도 끝낼까요?</translation>
    </message>
</context>
<context>
    <name>schedscope::desktop::ReportWriter</name>
    <message>
        <source>Export the report</source>
        <translation>보고서 내보내기</translation>
    </message>
</context>
<context>
    <name>schedscope::desktop::Sample</name>
    <message>
        <source>Production at 3 a.m.</source>
        <translation>새벽 3시의 프로덕션</translation>
    </message>
    <message>
        <source>200 nodes, and several workloads that are stuck for different causes.</source>
        <translation>노드 200개와, 서로 다른 원인으로 막힌 여러 워크로드.</translation>
    </message>
    <message>
        <source>A busy shop</source>
        <translation>바쁜 쇼핑몰</translation>
    </message>
    <message>
        <source>Six nodes and eight waiting pods, each with another story.</source>
        <translation>노드 여섯 개와, 저마다 사정이 다른 대기 파드 여덟 개.</translation>
    </message>
    <message>
        <source>Taints and affinity</source>
        <translation>테인트와 어피니티</translation>
    </message>
    <message>
        <source>A toleration lets a pod in, but only affinity draws it there.</source>
        <translation>톨러레이션은 들어가게만 해 주고, 끌어당기는 것은 어피니티입니다.</translation>
    </message>
    <message>
        <source>Topology spread</source>
        <translation>토폴로지 분배</translation>
    </message>
    <message>
        <source>With 2, 2 and 1 pods and maxSkew 1, only the third zone may take the next.</source>
        <translation>파드가 2, 2, 1개이고 maxSkew가 1이면 세 번째 존만 다음 파드를 받습니다.</translation>
    </message>
    <message>
        <source>After a node group was replaced</source>
        <translation>노드 그룹을 교체한 뒤</translation>
    </message>
    <message>
        <source>Three workloads are short of pods, each for another reason.</source>
        <translation>워크로드 세 개가 저마다 다른 이유로 파드가 모자랍니다.</translation>
    </message>
</context>
<context>
    <name>schedscope::desktop::SidePane</name>
    <message>
        <source>&amp;Details</source>
        <translation>세부 정보(&amp;D)</translation>
    </message>
</context>
<context>
    <name>schedscope::desktop::StatusBar</name>
    <message>
        <source>Saved to %1</source>
        <translation>%1에 저장했습니다</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Live, read-only</source>
        <translation>라이브, 읽기 전용</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>스냅샷</translation>
    </message>
    <message>
        <source>Scheduling as %1</source>
        <translation>%1(으)로 스케줄링 중</translation>
    </message>
    <message>
        <source>What-if on a live cluster</source>
        <translation>라이브 클러스터에서 가정</translation>
    </message>
    <message>
        <source>What-if</source>
        <translation>가정</translation>
    </message>
    <message>
        <source>%1: stale, reconnecting</source>
        <translation>%1: 최신 아님, 재연결 중</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>복사했습니다</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>다시 보기</translation>
    </message>
</context>
<context>
    <name>schedscope::desktop::Trail</name>
    <message>
        <source>&amp;Back</source>
        <translation>뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>앞으로(&amp;O)</translation>
    </message>
</context>
<context>
    <name>schedscope::desktop::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>시스템 설정에 따름</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Presentation</source>
        <translation>프레젠테이션(&amp;P)</translation>
    </message>
</context>
<context>
    <name>schedscope::desktop::WelcomePage</name>
    <message>
        <source>Why is my pod Pending?</source>
        <translation>내 파드는 왜 Pending일까?</translation>
    </message>
    <message>
        <source>Open a dump…</source>
        <translation>덤프 열기…</translation>
    </message>
    <message>
        <source>Drop files here, or paste kubectl&apos;s output.</source>
        <translation>여기에 파일을 놓거나 kubectl의 출력을 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>kubectl&apos;s output, a support bundle or manifests.</source>
        <translation>kubectl의 출력, 지원 번들 또는 매니페스트.</translation>
    </message>
    <message>
        <source>Copy the dump command</source>
        <translation>덤프 명령 복사</translation>
    </message>
    <message>
        <source>It saves all that scheduling reads.</source>
        <translation>스케줄링이 읽는 모든 것을 저장합니다.</translation>
    </message>
    <message>
        <source>An empty cluster</source>
        <translation>빈 클러스터</translation>
    </message>
    <message>
        <source>Add nodes and workloads by hand.</source>
        <translation>노드와 워크로드를 직접 추가합니다.</translation>
    </message>
    <message>
        <source>Your clusters</source>
        <translation>내 클러스터</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>최근 파일</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>샘플</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>Connect, read-only.</source>
        <translation>읽기 전용으로 연결합니다.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>붙여 넣은 텍스트</translation>
    </message>
</context>
<context>
    <name>schedscope::desktop::Workbench</name>
    <message>
        <source>Why</source>
        <translation>이유</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>매트릭스</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>토폴로지</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>선점</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>파이프라인</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>지도</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>변경 사항</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>뷰</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>개요</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>점검</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>큐</translation>
    </message>
</context>
<context>
    <name>schedscope::views::BacklogChart</name>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>전체 %1</translation>
    </message>
    <message>
        <source>No pod waited</source>
        <translation>기다린 파드가 없습니다</translation>
    </message>
    <message>
        <source>Waiting, at most %1:</source>
        <translation>대기, 최대 %1개:</translation>
    </message>
</context>
<context>
    <name>schedscope::views::CardPainter</name>
    <message>
        <source>Taints and labels, one on each line</source>
        <translation>테인트와 레이블, 한 줄에 하나씩</translation>
    </message>
</context>
<context>
    <name>schedscope::views::ChangesView</name>
    <message>
        <source>Changes</source>
        <translation>변경 사항</translation>
    </message>
    <message>
        <source>Type an edit in the what-if bar, try a fix, or choose another release or configuration in the Cluster menu. What it changes shows here.</source>
        <translation>가정 입력란에 편집을 입력하거나, 해결책을 적용해 보거나, 클러스터 메뉴에서 다른 릴리스나 설정을 고르세요. 달라지는 내용이 여기에 나옵니다.</translation>
    </message>
</context>
<context>
    <name>schedscope::views::ChecksView</name>
    <message>
        <source>Checks</source>
        <translation>점검</translation>
    </message>
</context>
<context>
    <name>schedscope::views::DetailsView</name>
    <message>
        <source>Details</source>
        <translation>상세</translation>
    </message>
</context>
<context>
    <name>schedscope::views::EvictionTimeline</name>
    <message>
        <source>How long each pod stays</source>
        <translation>파드별 남은 시간</translation>
    </message>
    <message>
        <source>Seconds from now</source>
        <translation>지금부터 지난 초</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>still there</source>
        <translation>남아 있음</translation>
    </message>
    <message>
        <source>evicted</source>
        <translation>축출됨</translation>
    </message>
    <message>
        <source>now</source>
        <translation>현재</translation>
    </message>
    <message>
        <source>After %1 s: %2 of %3 evicted</source>
        <translation>%1초 뒤: %3개 중 %2개 축출</translation>
    </message>
</context>
<context>
    <name>schedscope::views::HeatMap</name>
    <message>
        <source>Heat map of all verdicts</source>
        <translation>전체 판정 히트맵</translation>
    </message>
</context>
<context>
    <name>schedscope::views::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>다음 레슨</translation>
    </message>
</context>
<context>
    <name>schedscope::views::LinkedText</name>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
</context>
<context>
    <name>schedscope::views::MapView</name>
    <message>
        <source>Edit taints and labels</source>
        <translation>테인트와 레이블 편집</translation>
    </message>
    <message>
        <source>Place the pod here</source>
        <translation>파드를 여기에 배치</translation>
    </message>
    <message>
        <source>Nodes by zone</source>
        <translation>존별 노드</translation>
    </message>
    <message>
        <source>One on each line. Ctrl+Enter tries them as a what-if.</source>
        <translation>한 줄에 하나씩 씁니다. Ctrl+Enter를 누르면 가정으로 적용합니다.</translation>
    </message>
    <message>
        <source>As a what-if. You can also drag a pod here from the queue.</source>
        <translation>가정으로만 적용합니다. 큐에서 파드를 끌어다 놓아도 됩니다.</translation>
    </message>
    <message>
        <source>There are no nodes.</source>
        <translation>노드가 없습니다.</translation>
    </message>
</context>
<context>
    <name>schedscope::views::MatrixTable</name>
    <message>
        <source>Verdicts on each node</source>
        <translation>노드별 판정</translation>
    </message>
</context>
<context>
    <name>schedscope::views::MatrixView</name>
    <message>
        <source>Legend</source>
        <translation>범례</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>This pod&apos;s plugins</source>
        <translation>이 파드의 플러그인</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Equal verdicts</source>
        <translation>같은 판정끼리</translation>
    </message>
    <message>
        <source>Nearest first</source>
        <translation>가까운 순</translation>
    </message>
    <message>
        <source>Sort the nodes by how near they come to taking the selected pod</source>
        <translation>선택한 파드를 받기에 가까운 노드부터 정렬합니다</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>배율</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>축소</translation>
    </message>
    <message>
        <source>There are no nodes.</source>
        <translation>노드가 없습니다.</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>워크로드</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>파드</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>풀</translation>
    </message>
    <message>
        <source>Open or close the &amp;row</source>
        <translation>행 열기/닫기(&amp;R)</translation>
    </message>
    <message>
        <source>Open or close the co&amp;lumn</source>
        <translation>열 열기/닫기(&amp;L)</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>존</translation>
    </message>
</context>
<context>
    <name>schedscope::views::ObjectMenu</name>
    <message>
        <source>&amp;Scale…</source>
        <translation>스케일(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Inspect the node</source>
        <translation>노드 살펴보기(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Drain</source>
        <translation>드레인(&amp;D)</translation>
    </message>
    <message>
        <source>Unc&amp;ordon</source>
        <translation>코든 해제(&amp;O)</translation>
    </message>
    <message>
        <source>C&amp;ordon</source>
        <translation>코든(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Taint…</source>
        <translation>테인트(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Fail</source>
        <translation>장애 내기(&amp;F)</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>설명(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>Copy the &amp;name</source>
        <translation>이름 복사(&amp;N)</translation>
    </message>
</context>
<context>
    <name>schedscope::views::OverviewView</name>
    <message>
        <source>Overview</source>
        <translation>개요</translation>
    </message>
</context>
<context>
    <name>schedscope::views::Page</name>
    <message>
        <source>Nothing is open.</source>
        <translation>열린 것이 없습니다.</translation>
    </message>
    <message>
        <source>Hidden until the question is answered.</source>
        <translation>질문에 답하면 보입니다.</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>판정 중…</translation>
    </message>
    <message>
        <source>This workload has no pod yet. Why says what holds it.</source>
        <translation>이 워크로드에는 아직 파드가 없습니다. 무엇이 막는지는 &apos;이유&apos;에 나옵니다.</translation>
    </message>
    <message>
        <source>Choose a workload on the left.</source>
        <translation>왼쪽에서 워크로드를 고르세요.</translation>
    </message>
</context>
<context>
    <name>schedscope::views::PipelineView</name>
    <message>
        <source>What to step through</source>
        <translation>단계별로 실행할 대상</translation>
    </message>
    <message>
        <source>This pod&apos;s cycle</source>
        <translation>이 파드의 사이클</translation>
    </message>
    <message>
        <source>The whole queue (simulate)</source>
        <translation>큐 전체 (simulate)</translation>
    </message>
    <message>
        <source>Break at this plugin</source>
        <translation>이 플러그인에서 중단</translation>
    </message>
    <message>
        <source>a failure</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Extension points</source>
        <translation>확장 지점</translation>
    </message>
    <message>
        <source>Point and plugin</source>
        <translation>지점과 플러그인</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>What it did</source>
        <translation>한 일</translation>
    </message>
    <message>
        <source>a pod</source>
        <translation>파드</translation>
    </message>
    <message>
        <source>Break at this pod</source>
        <translation>이 파드에서 중단</translation>
    </message>
    <message>
        <source>Break at a failure</source>
        <translation>실패하면 중단</translation>
    </message>
    <message>
        <source>Back to a breakpoint</source>
        <translation>이전 중단점으로</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>한 단계 뒤로</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>한 단계 앞으로</translation>
    </message>
    <message>
        <source>On to a breakpoint</source>
        <translation>다음 중단점으로</translation>
    </message>
    <message>
        <source>Break at</source>
        <translation>중단점</translation>
    </message>
    <message>
        <source>no plugin</source>
        <translation>플러그인 없음</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>단계</translation>
    </message>
</context>
<context>
    <name>schedscope::views::PoolGrid</name>
    <message>
        <source>Room by pool and zone</source>
        <translation>풀과 존별 여유</translation>
    </message>
</context>
<context>
    <name>schedscope::views::PreemptionView</name>
    <message>
        <source>The plan</source>
        <translation>계획</translation>
    </message>
    <message>
        <source>Preemption candidates</source>
        <translation>선점 후보</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Budget violations</source>
        <translation>버짓 위반</translation>
    </message>
    <message>
        <source>Top priority</source>
        <translation>최고 우선순위</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>희생 파드</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>판정 기준</translation>
    </message>
    <message>
        <source>Victims and room</source>
        <translation>희생 파드와 자리</translation>
    </message>
    <message>
        <source>Its &amp;priority:</source>
        <translation>우선순위(&amp;P):</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>우선순위</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>적용해 보기</translation>
    </message>
    <message>
        <source>PriorityClass</source>
        <translation>PriorityClass</translation>
    </message>
    <message>
        <source>Try a PriorityClass</source>
        <translation>PriorityClass 적용해 보기</translation>
    </message>
</context>
<context>
    <name>schedscope::views::QueueView</name>
    <message>
        <source>Queue</source>
        <translation>큐</translation>
    </message>
    <message>
        <source>Its place in the queue</source>
        <translation>큐에서의 위치</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>원인</translation>
    </message>
    <message>
        <source>Search workloads, pods and nodes</source>
        <translation>워크로드, 파드, 노드 검색</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>순서</translation>
    </message>
    <message>
        <source>By workload</source>
        <translation>워크로드별</translation>
    </message>
    <message>
        <source>Queue order</source>
        <translation>큐 순서</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>찾기(&amp;F)</translation>
    </message>
</context>
<context>
    <name>schedscope::views::QueuesView</name>
    <message>
        <source>Quotas</source>
        <translation>쿼터</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>큐</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>리소스</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>사용</translation>
    </message>
    <message>
        <source>Guaranteed</source>
        <translation>보장</translation>
    </message>
    <message>
        <source>Borrowed</source>
        <translation>빌림</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>여유</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>대기</translation>
    </message>
    <message>
        <source>Waiting groups</source>
        <translation>대기 중인 그룹</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>순번</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>이유</translation>
    </message>
    <message>
        <source>This cluster has no job queues.</source>
        <translation>이 클러스터에는 작업 큐가 없습니다.</translation>
    </message>
</context>
<context>
    <name>schedscope::views::SceneEditor</name>
    <message>
        <source>Judging again</source>
        <translation>다시 판정하는 중</translation>
    </message>
    <message>
        <source>Playing the what-if</source>
        <translation>가정을 적용하는 중</translation>
    </message>
    <message>
        <source>Scheduling is on, and binds only from the cluster as it is. Turn it off first.</source>
        <translation>스케줄링이 켜져 있으면 실제 클러스터 상태로만 바인딩합니다. 먼저 끄세요.</translation>
    </message>
</context>
<context>
    <name>schedscope::views::SchedulingControl</name>
    <message>
        <source>Nothing is bound from a snapshot. Connect to a cluster first.</source>
        <translation>스냅샷에서는 바인딩하지 않습니다. 먼저 클러스터에 연결하세요.</translation>
    </message>
    <message>
        <source>Nothing is bound from a what-if. Reset it first.</source>
        <translation>가정 상태에서는 바인딩하지 않습니다. 먼저 초기화하세요.</translation>
    </message>
    <message>
        <source>Nothing is bound from a stale view: %1</source>
        <translation>최신이 아닌 화면에서는 바인딩하지 않습니다: %1</translation>
    </message>
    <message>
        <source>Nothing is bound from the past. Go back to now first.</source>
        <translation>과거 시점에서는 바인딩하지 않습니다. 먼저 현재로 돌아가세요.</translation>
    </message>
</context>
<context>
    <name>schedscope::views::SchedulingPanel</name>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Let it run</source>
        <translation>계속 실행</translation>
    </message>
    <message>
        <source>Writes to the cluster</source>
        <translation>클러스터에 쓴 내역</translation>
    </message>
    <message>
        <source>Scheduling is off.</source>
        <translation>스케줄링이 꺼져 있습니다.</translation>
    </message>
    <message>
        <source>No pod is waiting for a decision.</source>
        <translation>결정을 기다리는 파드가 없습니다.</translation>
    </message>
    <message>
        <source>Delete the victims</source>
        <translation>희생 파드 삭제</translation>
    </message>
    <message>
        <source>Approve %1</source>
        <translation>%1 승인</translation>
    </message>
    <message>
        <source>Use %1 instead</source>
        <translation>대신 %1 사용</translation>
    </message>
    <message>
        <source>Bind %1</source>
        <translation>%1 바인딩</translation>
    </message>
    <message>
        <source>Bind %1 to %2</source>
        <translation>%1을(를) %2에 바인딩</translation>
    </message>
    <message>
        <source>Bind it all the same?</source>
        <translation>그래도 바인딩할까요?</translation>
    </message>
    <message>
        <source>%1

The API server checks none of this. Bind it all the same?</source>
        <translation>%1

API 서버는 이를 전혀 검사하지 않습니다. 그래도 바인딩할까요?</translation>
    </message>
</context>
<context>
    <name>schedscope::views::ScoresView</name>
    <message>
        <source>The winner</source>
        <translation>승자</translation>
    </message>
    <message>
        <source>Weighted scores</source>
        <translation>가중 점수</translation>
    </message>
    <message>
        <source>One node</source>
        <translation>비교할 노드</translation>
    </message>
    <message>
        <source>The other node</source>
        <translation>상대 노드</translation>
    </message>
    <message>
        <source>Two nodes side by side</source>
        <translation>두 노드 비교</translation>
    </message>
    <message>
        <source>Export the configuration</source>
        <translation>설정 내보내기</translation>
    </message>
    <message>
        <source>Reset weights</source>
        <translation>가중치 초기화</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
</context>
<context>
    <name>schedscope::views::SourceOpener</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 여는 중</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>연결 중</translation>
    </message>
    <message>
        <source>The credential plugin says:</source>
        <translation>자격 증명 플러그인의 메시지:</translation>
    </message>
    <message>
        <source>New cluster</source>
        <translation>새 클러스터</translation>
    </message>
    <message>
        <source>Redacting</source>
        <translation>가명 처리 중</translation>
    </message>
    <message>
        <source>Redacted copy</source>
        <translation>가명 처리한 복사본</translation>
    </message>
</context>
<context>
    <name>schedscope::views::Timeline</name>
    <message>
        <source>Back to now</source>
        <translation>현재로</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>현재</translation>
    </message>
</context>
<context>
    <name>schedscope::views::TopologyView</name>
    <message>
        <source>Constraint or term</source>
        <translation>제약 또는 term</translation>
    </message>
    <message>
        <source>Merge equal domains</source>
        <translation>같은 도메인 합치기</translation>
    </message>
    <message>
        <source>Matching pods in each domain</source>
        <translation>도메인별 일치하는 파드</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>도메인</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>도메인</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>파드</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>matching pods</source>
        <translation>일치하는 파드</translation>
    </message>
    <message>
        <source>this pod</source>
        <translation>이 파드</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>최솟값</translation>
    </message>
    <message>
        <source>maxSkew limit</source>
        <translation>maxSkew 한도</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Such as</source>
        <translation>예</translation>
    </message>
</context>
<context>
    <name>schedscope::views::WeightSliders</name>
    <message>
        <source>Weight of %1</source>
        <translation>%1의 가중치</translation>
    </message>
</context>
<context>
    <name>schedscope::views::WhatIfBar</name>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;set</source>
        <translation>초기화(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;What if…</source>
        <translation>가정 입력(&amp;W)…</translation>
    </message>
    <message>
        <source>What-if edit</source>
        <translation>가정 편집</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>가정</translation>
    </message>
    <message>
        <source>Off while this window schedules pods.</source>
        <translation>이 창이 파드를 스케줄링하는 동안에는 꺼져 있습니다.</translation>
    </message>
    <message>
        <source>drain, fail, taint, scale, add-node … The cluster is never touched.</source>
        <translation>drain, fail, taint, scale, add-node … 클러스터는 건드리지 않습니다.</translation>
    </message>
</context>
<context>
    <name>schedscope::views::WhyView</name>
    <message>
        <source>Why</source>
        <translation>이유</translation>
    </message>
</context>
<context>
    <name>schedscope::views::YamlEditor</name>
    <message>
        <source>Kind</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>namespace/name</source>
        <translation>네임스페이스/이름</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>적용해 보기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Changed lines</source>
        <translation>바뀐 줄</translation>
    </message>
    <message>
        <source>Change it as a what-if, or rename it to make a copy.</source>
        <translation>가정으로 고치거나, 이름을 바꿔 복사본을 만드세요.</translation>
    </message>
    <message>
        <source>You can edit it.</source>
        <translation>고칠 수 있습니다.</translation>
    </message>
</context>
</TS>
