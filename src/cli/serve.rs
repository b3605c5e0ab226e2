use std::io::{self, ErrorKind, Write};
use std::net::IpAddr;

use anyhow::Context as _;
use console::Style;
use jiff::ZonedDateTime;
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use super::context::{Context, fixed_seed};
use crate::progress::Profile;
use crate::web::{Grant, Keys, PublicUrl, Reach, Server, Tutor};

/// Use the tutor in a browser: on this machine, or on phones and tablets
///
/// It prints three links. Whoever opens the first gives a name, and has progress of their own. The second opens your own
/// progress, or that of --profile, and the third is the teacher's page, so keep those two to yourself.
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  kalah serve\n  kalah serve --lan\n  kalah serve --public-url https://kalah.example.org"
)]
pub struct Args {
    /// The port to listen on; 0 takes a free one
    #[arg(long, value_name = "N", default_value_t = 4848)]
    port: u16,

    /// Let other devices on this network in, and print QR codes for them. The links are plain HTTP
    #[arg(long)]
    lan: bool,

    /// The address at which a reverse proxy shows this server
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,

    /// Make new links, so that the old ones stop working
    #[arg(long)]
    new_links: bool,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<()> {
    let (profile, mut keys) = (Profile::named(context.profile.as_deref())?, Keys::open(&context.data_dir)?);
    let mut issue = || {
        if args.new_links {
            keys.withdraw_links()?;
        }
        let own = Grant::Own(profile.name().to_owned());
        io::Result::Ok([keys.key_for(Grant::Learners)?, keys.key_for(own)?, keys.key_for(Grant::Teacher)?])
    };
    let [learners, own, teachers] =
        issue().with_context(|| format!("cannot save the keys in {}", context.data_dir.display()))?;
    let tutor = Tutor::new(context.data_dir.clone(), context.solver_options(), ZonedDateTime::now, fixed_seed()?);
    let link = tutor.link.clone();
    let reach = Reach { is_lan: args.lan, public_url: args.public_url.clone() };
    let server = Server::bind(args.port, reach, tutor, keys).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow::anyhow!("port {} is in use: choose another with --port", args.port),
        _ => anyhow::anyhow!("cannot listen on port {}: {error}", args.port),
    })?;
    let (port, whose) = (server.address()?.port(), profile.whose_progress());
    let links = |base: &str| {
        [format!("{base}/{learners}/"), format!("{base}/{own}/")]
            .into_iter()
            .zip(["For learners, who each give a name".to_owned(), format!("For {whose} (keep this one private)")])
    };
    let mut text = String::new();
    let on_lan = args.lan.then(lan_addresses);
    let host = on_lan.iter().flatten().next().map_or_else(|| "127.0.0.1".to_owned(), IpAddr::to_string);
    let shared = args.public_url.as_ref().map_or_else(|| format!("http://{host}:{port}"), PublicUrl::base);
    link.get_or_init(|| format!("{shared}/{learners}/"));
    let base = args.public_url.map_or_else(|| format!("http://127.0.0.1:{port}"), |url| url.base());
    text.extend(links(&base).map(|(link, purpose)| format!("{purpose}: {link}\n")));
    text += &format!("For the teacher (keep this one private): {base}/{teachers}/\n");
    match on_lan.as_deref() {
        None => {}
        Some([]) => text += "\nThis machine is on no network, so no other device can reach it yet.\n",
        Some([first, others @ ..]) => {
            // The learners' code comes last, so that it is the one left on the screen.
            for (link, purpose) in links(&format!("http://{first}:{port}")).rev() {
                text += &format!("\n{purpose}, on other devices:\n{link}\n{}\n", qr_code(&link)?);
            }
            text.extend(
                others.iter().map(|other| format!("On this machine's other network, use {other} for {first}.\n")),
            );
        }
    }
    // A script may read the first line and close the pipe, which is no reason to stop serving.
    let _ = writeln!(io::stdout(), "{text}Press Ctrl-C to stop.");
    Ok(server.run_until(std::future::pending::<()>())?)
}

/// This machine's addresses, first those of the kind that home and school routers give.
fn lan_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|it| it.ip().is_ipv4() && !it.is_loopback() && !it.is_link_local());
    let mut addresses: Vec<IpAddr> = usable.map(|interface| interface.ip()).collect();
    addresses.sort_by_key(|address| ["192.168.", "10."].map(|start| !address.to_string().starts_with(start)));
    addresses
}

/// Light on dark, which is set where there is colour and is how most terminals are otherwise.
fn qr_code(link: &str) -> anyhow::Result<String> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).map_err(anyhow::Error::msg)?;
    let drawn = code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let style = Style::new().white().bright().on_black();
    Ok(drawn.lines().map(|line| style.apply_to(line).to_string()).collect::<Vec<_>>().join("\n"))
}
