FROM node:24-slim AS build
WORKDIR /source
COPY . .
# Packing installs the workspace's packages and builds it.
RUN npm pack && npm install --prefix /opt/tajir ./tajir-*.tgz

FROM node:24-slim
COPY --from=build /opt/tajir/node_modules /opt/tajir/node_modules
ENV PATH=/opt/tajir/node_modules/.bin:$PATH HOST=0.0.0.0

# The image's own unprivileged user, by number, so that an orchestrator can tell that it is not root.
USER 1000:1000
WORKDIR /home/node

EXPOSE 4200 4300
HEALTHCHECK --interval=15s --timeout=5s --start-period=2m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.MERCHANT_PORT ?? 4200}/api/ready`).then(({ ok }) => process.exit(ok ? 0 : 1))"]

ENTRYPOINT ["tajir"]
CMD ["serve"]
