# Runs `kubectl-schedscope schedule` for pods with `schedulerName: custom-scheduler`. It needs roles.yaml, and the
# image that the Containerfile builds.
apiVersion: v1
kind: Namespace
metadata:
  name: schedscope
  labels: {pod-security.kubernetes.io/enforce: restricted}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: scheduler, namespace: schedscope}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: schedscope-scheduler}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: schedscope-scheduler}
subjects: [{kind: ServiceAccount, name: scheduler, namespace: schedscope}]
---
# The Lease is in this namespace, so that the account has no right in kube-system.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: lease, namespace: schedscope}
rules:
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
- {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [custom-scheduler], verbs: [get, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: lease, namespace: schedscope}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: lease}
subjects: [{kind: ServiceAccount, name: scheduler, namespace: schedscope}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: configuration, namespace: schedscope}
data:
  scheduler.yaml: |
    apiVersion: kubescheduler.config.k8s.io/v1
    kind: KubeSchedulerConfiguration
    leaderElection: {leaderElect: true, resourceNamespace: schedscope, resourceName: custom-scheduler}
    profiles:
    - schedulerName: custom-scheduler
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: scheduler, namespace: schedscope}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: schedscope}
  template:
    metadata:
      labels: {app.kubernetes.io/name: schedscope}
    spec:
      serviceAccountName: scheduler
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: scheduler
        image: localhost/schedscope # Put the name under which you pushed it.
        imagePullPolicy: IfNotPresent
        args: [schedule, --config=/etc/schedscope/scheduler.yaml]
        resources:
          requests: {cpu: 100m, memory: 128Mi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts: [{name: configuration, mountPath: /etc/schedscope, readOnly: true}]
      volumes: [{name: configuration, configMap: {name: configuration}}]
