"""`shapeparty serve`: its flags. `launch` does the work."""

import gc
from pathlib import Path
from typing import Annotated, Any

import typer

DEFAULT_PORT = 7427  # SHAP on a phone's keys.


def flag(name: str, meaning: str, **details: Any) -> Any:
    variable = f"SHAPEPARTY_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=meaning, **details)


def serve(
    host: Annotated[str, flag("host", "The address to listen on.")] = "0.0.0.0",
    port: Annotated[int, flag("port", "The port; 0 takes any free one.", min=0, max=65535)] = DEFAULT_PORT,
    data: Annotated[Path | None, flag("data", "Where to keep rooms, if not in your data folder.")] = None,
    database: Annotated[str | None, flag("database", "A PostgreSQL to share with other servers.")] = None,
    no_browser: Annotated[bool, flag("no-browser", "Do not open the browser.")] = False,
    public_url: Annotated[str | None, flag("public-url", "The address that guests use, if another.")] = None,
    https: Annotated[bool, flag("https", "Serve https with its own certificate, for cameras.")] = False,
    cert: Annotated[Path | None, flag("cert", "Serve https with this certificate (PEM).")] = None,
    key: Annotated[Path | None, flag("key", "The certificate's private key.")] = None,
    trusted_proxy: Annotated[
        list[str] | None, flag("trusted-proxy", "An address or network whose X-Forwarded-For is believed.")
    ] = None,
    limit_scale: Annotated[int, flag("limit-scale", "Multiplies the limits per address.", min=1)] = 1,
    metrics_port: Annotated[
        int | None, flag("metrics-port", "Serve Prometheus metrics on this loopback port.", min=1, max=65535)
    ] = None,
    verbose: Annotated[bool, flag("verbose", "Log what happens, not only what goes wrong.")] = False,
) -> None:
    """Run the server."""
    gc.disable()  # Until the server is ready: collecting would be a fifth of the start-up.
    from shapeparty.cli.launch import Flags, launch

    launch(
        Flags(
            host=host,
            port=port,
            data=data,
            database=database,
            open_browser=not no_browser,
            public_url=public_url,
            https=https,
            cert=cert,
            key=key,
            trusted_proxies=trusted_proxy or [],
            limit_scale=limit_scale,
            metrics_port=metrics_port,
            verbose=verbose,
        )
    )
