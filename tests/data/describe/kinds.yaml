# One object of each kind that `kubectl describe` text is read for, with the fields that are hard to read back.
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: shop, uid: ns, labels: {team: sales}}, status: {phase: Active}}
- apiVersion: v1
  kind: Node
  metadata:
    {name: n1, uid: n1, creationTimestamp: "2026-01-01T00:00:00Z", labels: {zone: a, node-role.kubernetes.io/worker: ""}}
  spec: {unschedulable: true, taints: [{key: a/b, value: c, effect: NoExecute}, {key: d, effect: NoSchedule}]}
  status:
    allocatable: {cpu: 3900m, memory: 8Gi, pods: "110", nvidia.com/gpu: "2"}
    nodeInfo: {kubeletVersion: v1.33.4}
    conditions:
    - {type: DiskPressure, status: "False", lastHeartbeatTime: "2026-01-02T03:04:05Z", message: "no reason\nand: two lines"}
    - {type: Ready, status: "False", reason: KubeletNotReady, lastTransitionTime: "2026-01-01T10:00:00Z", message: "network: cni plugin not initialized"}
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-0
    namespace: shop
    uid: db-0
    labels: {app: db}
    annotations: {long: "first\nsecond: line", short: "a: b"}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, uid: db, controller: true}]
  spec:
    nodeName: n1
    priority: 1000
    priorityClassName: high
    serviceAccountName: db
    nodeSelector: {zone: a}
    initContainers: [{name: proxy, image: proxy, restartPolicy: Always, resources: {requests: {cpu: 100m}}}]
    containers:
    - name: main
      image: db:1
      args: ["line\n\nName: not-an-object\nRequests:"]
      env: [{name: PASSWORD, value: "hunter2\nLimits:"}]
      ports: [{containerPort: 80, protocol: TCP, name: http}, {containerPort: 53, hostPort: 5353, protocol: UDP}]
      resources: {requests: {cpu: "1", nvidia.com/gpu: "1"}, limits: {nvidia.com/gpu: "1"}}
    volumes:
    - {name: data, persistentVolumeClaim: {claimName: data-db-0}}
    - {name: settings, configMap: {name: settings}}
    - {name: disk, gcePersistentDisk: {pdName: disk-1, readOnly: true}}
    tolerations:
    - {operator: Exists}
    - {key: a, operator: Equal, value: b, effect: NoExecute, tolerationSeconds: 30}
    - {key: c, operator: Exists, effect: NoSchedule}
    - {key: d, operator: Equal}
    topologySpreadConstraints:
    - topologyKey: zone
      maxSkew: 2
      whenUnsatisfiable: DoNotSchedule
      labelSelector: {matchLabels: {app: db}, matchExpressions: [{key: tier, operator: NotIn, values: [x, z]}]}
  status:
    phase: Running
    startTime: "2026-01-02T00:00:00Z"
    conditions: [{type: Initialized, status: "True"}, {type: Ready, status: "False"}]
    initContainerStatuses: [{name: proxy, state: {running: {startedAt: "2026-01-02T00:00:01Z"}}}]
    containerStatuses:
    - name: main
      restartCount: 7
      state: {waiting: {reason: CrashLoopBackOff}}
      lastState: {terminated: {reason: Error, exitCode: 2, message: "panic\n\napiVersion: v1\n$ exit\nStatus: broken\n"}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop, uid: db}
  spec:
    replicas: 2
    selector: {matchLabels: {app: db}}
    updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}
    template: &template
      metadata: {labels: {app: db, tier: back}}
      spec:
        containers: [{name: main, image: db:1, resources: {requests: {cpu: "1"}}}, {name: second, image: two}]
        volumes: [{name: scratch, emptyDir: {}}]
        priorityClassName: high
        nodeSelector: {disk: ssd, zone: a}
        tolerations: [{key: a, operator: Exists}, {key: b, operator: Exists}]
    volumeClaimTemplates:
    - {metadata: {name: data}, spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}}
    - {metadata: {name: log}, spec: {accessModes: [ReadWriteOnce, ReadOnlyMany], resources: {requests: {storage: 1Gi}}}}
  status: {replicas: 1}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, uid: web}
  spec:
    replicas: 3
    selector: {matchLabels: {app: db}}
    strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 25%}}
    template: *template
  status:
    replicas: 2
    updatedReplicas: 1
    unavailableReplicas: 3
    conditions: [{type: ReplicaFailure, status: "True", reason: FailedCreate}]
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-7d9f8c6b5
    namespace: shop
    uid: rs
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: web, controller: true}]
  spec: {replicas: 3, selector: {matchLabels: {app: db}}, template: *template}
  status: {replicas: 2}
- {apiVersion: v1, kind: ReplicationController, metadata: {name: old, namespace: shop, uid: rc}, spec: {replicas: 1, selector: {app: db}, template: *template}}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: default, uid: ds}
  spec: {selector: {matchLabels: {app: db}}, template: *template}
  status: {desiredNumberScheduled: 4, currentNumberScheduled: 3}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: import, namespace: shop, uid: job}
  spec: {parallelism: 2, completions: 6, activeDeadlineSeconds: 60, selector: {matchLabels: {app: db}}, template: *template}
  status: {active: 2, ready: 1, failed: 3}
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: nightly, namespace: shop, uid: cron}
  spec: {schedule: 0 3 * * *, concurrencyPolicy: Forbid, suspend: true, jobTemplate: {spec: {parallelism: 2, template: *template}}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data-db-0, namespace: shop, uid: c0, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
  spec: {storageClassName: fast, volumeName: pv-0, volumeMode: Block, accessModes: [ReadWriteOncePod], resources: {requests: {storage: 10Gi}}}
  status: {phase: Bound, accessModes: [ReadWriteOncePod], capacity: {storage: 10Gi}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data-db-1, namespace: shop, uid: c1}
  spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
  status: {phase: Pending}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pv-0, uid: pv}
  spec:
    storageClassName: fast
    capacity: {storage: 10Gi}
    accessModes: [ReadWriteOnce, ReadWriteOncePod]
    claimRef: {namespace: shop, name: data-db-0}
    csi: {driver: ebs.csi.aws.com, volumeHandle: vol-1, volumeAttributes: {a: b, c: d}}
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions: [{key: zone, operator: In, values: [a, b]}, {key: gone, operator: DoesNotExist}]
        - matchExpressions: [{key: zone, operator: NotIn, values: [c]}]
  status: {phase: Bound}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: fast
    uid: sc
    annotations: {kubectl.kubernetes.io/last-applied-configuration: "{\"kind\":\"StorageClass\"}\n", storageclass.kubernetes.io/is-default-class: "true"}
  provisioner: ebs.csi.aws.com
  volumeBindingMode: WaitForFirstConsumer
  allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [a, b]}]}]
- {apiVersion: storage.k8s.io/v1, kind: CSINode, metadata: {name: n1, uid: csi}, spec: {drivers: [{name: ebs.csi.aws.com, nodeID: i-1, allocatable: {count: 25}}]}}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high, uid: pc}, value: 1000, preemptionPolicy: Never, description: "Two\nlines"}
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop, uid: quota}
  spec: {scopes: [NotBestEffort, NotTerminating], hard: &hard {pods: "10", requests.cpu: "2"}}
  status: {hard: *hard, used: {pods: "1", requests.cpu: 1100m}}
- apiVersion: v1
  kind: LimitRange
  metadata: {name: defaults, namespace: shop, uid: range}
  spec: {limits: [{type: Container, min: {cpu: 10m}, default: {cpu: "1", memory: 1Gi}}, {type: Pod, max: {cpu: "4"}}]}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: db, namespace: shop, uid: pdb}
  spec: {minAvailable: 50%, selector: {matchLabels: {app: db}}}
  status: {disruptionsAllowed: 1, currentHealthy: 2, desiredHealthy: 1, expectedPods: 2}
- {apiVersion: v1, kind: Service, metadata: {name: db, namespace: shop, uid: svc}, spec: {selector: {app: db, tier: back}}}
- apiVersion: v1
  kind: Event
  metadata: {name: e1, namespace: shop, uid: e1}
  involvedObject: {kind: ReplicationController, namespace: shop, name: old, uid: rc}
  type: Warning
  reason: FailedCreate
  source: {component: replication-controller}
  count: 12
  firstTimestamp: "2026-01-01T00:00:00Z"
  lastTimestamp: "2026-01-02T00:00:00Z"
  message: 'Error creating: pods "old-x" is forbidden: exceeded quota: compute'
- apiVersion: v1
  kind: Event
  metadata: {name: e2, namespace: shop, uid: e2}
  involvedObject: {kind: PersistentVolumeClaim, namespace: shop, name: data-db-1, uid: c1}
  type: Warning
  reason: ProvisioningFailed
  message: "rpc error\nError: not authorized"
