# Both must be of one Debian release, since Node is copied from the first into the second.
ARG NODE_IMAGE=node:22-bookworm-slim
ARG PYTHON_IMAGE=python:3.11-slim-bookworm

FROM ${NODE_IMAGE} AS node

FROM ${PYTHON_IMAGE} AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/node
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
WORKDIR /source
COPY . .
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm \
    && python3 -m venv /tools \
    && /tools/bin/pip install --constraint constraints.txt hatchling \
    && /tools/bin/hatchling build --target wheel \
    && python3 -m venv --without-pip /opt/shapeparty \
    && /tools/bin/pip --python /opt/shapeparty install --constraint constraints.txt "$(echo dist/*.whl)[postgres]" \
    && install -m 644 container/health.py /opt/shapeparty/

FROM ${PYTHON_IMAGE}
RUN useradd --uid 1000 --user-group --no-create-home --home-dir /data shapeparty \
    && install -d -o shapeparty -g shapeparty -m 700 /data
COPY --from=build /opt/shapeparty /opt/shapeparty
ENV PATH=/opt/shapeparty/bin:$PATH SHAPEPARTY_DATA=/data SHAPEPARTY_NO_BROWSER=true
# By number, or Kubernetes cannot tell that it is not root.
USER 1000:1000
VOLUME /data
EXPOSE 7427
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["python3", "/opt/shapeparty/health.py"]
ENTRYPOINT ["shapeparty"]
CMD ["serve"]
