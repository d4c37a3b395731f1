# Lends the routing to ../kubernetes, which adds its own list of shards.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: gasthaus-router
    files:
      - haproxy.cfg
      - shards.map
