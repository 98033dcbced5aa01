use std::{
    fs,
    io::{self, Write},
    net::TcpStream,
};

use super::*;
use cluster::Reply;

#[test]
fn the_page_is_served_compressed_and_offers_its_server() {
    let cluster = Cluster::new();
    let dist = cluster.folder.path().join("dist");
    fs::create_dir_all(dist.join("code-1")).unwrap();
    fs::write(dist.join("index.html"), include_str!("../../assets/web/index.html")).unwrap();
    fs::write(dist.join("code-1/game.wasm"), [0; 100_000]).unwrap();
    let get = |path| cluster.request("GET", path, &[], "").unwrap();

    let mut page = get("/?match=K7QM-2XWD");
    assert_eq!(page.headers()["cache-control"], "no-cache");
    assert!(page.body_mut().read_to_string().unwrap().contains("<canvas data-server id=\"game\""));
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.contains("script-src 'self' 'wasm-unsafe-eval';"), "{policy}");
    assert_eq!(get("/healthz").headers()["referrer-policy"], "no-referrer");
    fs::write(dist.join("code-1/game.js"), "plain").unwrap();
    fs::write(dist.join("code-1/game.js.br"), "packed").unwrap();
    let packed = cluster.request("GET", "/code-1/game.js", &[("Accept-Encoding", "gzip, br")], "");
    assert_eq!(packed.unwrap().headers()["content-encoding"], "br");
    let code = get("/code-1/game.wasm");
    assert_eq!(code.headers()["content-type"], "application/wasm");
    assert!(code.headers()["cache-control"].to_str().unwrap().contains("immutable"));
    // By hand, since a client would unpack it.
    let mut stream = TcpStream::connect(cluster.url().trim_start_matches("http://")).unwrap();
    stream.write_all(b"GET /code-1/game.wasm HTTP/1.0\r\nAccept-Encoding: gzip\r\n\r\n").unwrap();
    assert!(
        io::copy(&mut stream, &mut io::sink()).is_ok_and(|bytes| (100..2_000).contains(&bytes))
    );
    for outside in ["/code-2/game.wasm", "/../twenty48.db", "/%2e%2e/twenty48.db"] {
        let refusal = get(outside);
        assert_eq!(
            (refusal.status().as_u16(), refusal.headers()["cache-control"].to_str().unwrap()),
            (404, "no-store")
        );
    }
}

#[test]
fn only_the_listed_origins_are_let_in() {
    let listed =
        Cluster::with_flags(&["--allow-origin", "https://Example.org/2048/,http://localhost:8048"]);
    for (cluster, origin, is_allowed) in [
        (&listed, "https://example.org", true),
        (&listed, "https://example.net", false),
        (&Cluster::new(), "https://example.org", false),
    ] {
        for method in ["OPTIONS", "GET"] {
            let reply = cluster.request(method, "/api/v1/save", &[("Origin", origin)], "").unwrap();
            assert_eq!(
                reply.headers().get("access-control-allow-origin").is_some_and(|it| it == origin),
                is_allowed
            );
        }
    }
}

#[test]
fn the_description_is_whole_and_says_truly_which_routes_need_a_token() {
    let cluster = Cluster::new();
    let description = cluster.stranger().get("openapi.json").is(200);
    assert_eq!(description["components"]["securitySchemes"]["token"]["scheme"], "bearer");
    for reference in description.to_string().split("\"$ref\":\"#").skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(description.pointer(pointer).is_some(), "{pointer}");
    }

    let paths = description["paths"].as_object().unwrap();
    assert!(paths.len() >= 18);
    for (path, operations) in paths {
        let mut filled = path.clone();
        for (name, value) in
            [("size", "4"), ("mode", "daily"), ("seed", "1"), ("result", "1"), ("code", "00000000")]
        {
            filled = filled.replace(&format!("{{{name}}}"), value);
        }
        for (method, operation) in operations.as_object().unwrap() {
            let parameters = operation["parameters"].as_array().into_iter().flatten();
            assert_eq!(
                parameters.filter(|it| it["in"] == "path").count(),
                path.matches('{').count(),
                "{path}"
            );
            let is_open = operation["security"][0] == json!({});
            let reply =
                Reply::of(cluster.request(&method.to_uppercase(), &filled, &[], "").unwrap())
                    .unwrap();
            assert_eq!(reply.status != 401, is_open, "{method} {path}: {}", reply.body);
        }
    }
}
