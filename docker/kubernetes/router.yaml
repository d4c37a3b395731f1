apiVersion: apps/v1
kind: Deployment
metadata:
  name: gasthaus-router
spec:
  replicas: 2
  selector:
    matchLabels:
      app: gasthaus-router
  template:
    metadata:
      labels:
        app: gasthaus-router
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 99
        runAsGroup: 99
        fsGroup: 99
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: haproxy
          image: haproxy:2.8
          # Without -n, HAProxy sizes itself by the container's limit on files, which can be huge.
          args: [haproxy, -n, "20000", -f, /etc/router]
          env:
            - name: NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
            - name: ROUTER_SHARDS
              value: gasthaus-shards.$(NAMESPACE).svc.cluster.local
            - name: ROUTER_HTTP
              value: ":8080"
            - name: ROUTER_HTTPS
              value: ":8443"
            - name: ROUTER_CERTIFICATE
              value: /etc/certificate/site.pem
          ports:
            - name: http
              containerPort: 8080
            - name: https
              containerPort: 8443
          readinessProbe:
            tcpSocket:
              port: https
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: configuration
              mountPath: /etc/router
            - name: certificate
              mountPath: /etc/certificate
      volumes:
        - name: configuration
          configMap:
            name: gasthaus-router
        - name: certificate
          secret:
            secretName: gasthaus-tls
            # HAProxy looks for the key under the certificate's name with .key added.
            items:
              - key: tls.crt
                path: site.pem
              - key: tls.key
                path: site.pem.key
---
apiVersion: v1
kind: Service
metadata:
  name: gasthaus-router
spec:
  type: LoadBalancer
  # Keeps the guests' own addresses, which the limits go by.
  externalTrafficPolicy: Local
  selector:
    app: gasthaus-router
  ports:
    - name: http
      port: 80
      targetPort: http
    - name: https
      port: 443
      targetPort: https
