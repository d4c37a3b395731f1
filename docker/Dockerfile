# The server and its browser client. From the top of the checkout:
#   docker build -f docker/Dockerfile -t gasthaus .
#   docker run -p 8080:8080 -v gasthaus:/data gasthaus

FROM debian:12-slim AS build
WORKDIR /src
COPY scripts/packages scripts/
RUN scripts/packages server
COPY . .
RUN docker/build /out

FROM debian:12-slim
COPY --from=build /out/packages /tmp/packages
RUN apt-get update \
 && xargs -a /tmp/packages apt-get install -y --no-install-recommends \
 && rm -rf /var/lib/apt/lists/* /tmp/packages \
 && useradd --system gasthaus \
 && install -d -o gasthaus -m 700 /data
COPY --from=build /out/usr /usr
USER gasthaus
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["gasthaus", "serve", "--data", "/data", "--listen", "0.0.0.0:8080", "--no-room"]
