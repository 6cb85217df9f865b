# The package and the SD card image. See docs/deploying.md.

FLAVOUR = rpi
# A hitstay.toml to put on the card in place of the default one.
SETTINGS =
# The image-test steps to run; all of them when empty.
STEPS =
# Where a release will be downloaded from; its own folder when empty.
URL =
# The tag being released, which must name the version.
TAG =

AS_ROOT = $(if $(filter 0,$(shell id -u)),,sudo --preserve-env)
NEED = bash -c '. deploy/lib.sh && need "$$@"' need
EMULATOR = python3 qemu-system-arm ipxe-qemu fdisk exfatprogs

.PHONY: deb image release image-test image-test-rpi gpu-test deploy-check

deb: ## Build the Debian package in dist/
	deploy/package/build.sh

image: deb ## Build the SD card image in dist/ (FLAVOUR=rpi|debian, SETTINGS=FILE)
	$(AS_ROOT) deploy/image/build.sh '$(FLAVOUR)' '$(SETTINGS)'

release: image ## Gather the image, package, wheel, checksums and Imager manifest in dist/release
	/usr/bin/python3 -B -m deploy.release '$(FLAVOUR)' --url '$(URL)' --tag '$(TAG)'

image-test: setup-dev deb ## Boot the debian image in QEMU and check it (STEPS="touch usb")
	$(BIN)/python -m tests.image.places
	$(AS_ROOT) deploy/image/build.sh debian
	@$(NEED) $(EMULATOR)
	$(AS_ROOT) /usr/bin/python3 -B -m tests.image $(STEPS)

image-test-rpi: deb ## Build the rpi flavour from a stand-in archive, and boot it
	@$(NEED) $(EMULATOR) apt-utils gpg gpg-agent
	$(AS_ROOT) /usr/bin/python3 -B -m tests.image.stand_in

gpu-test: deb ## Play through the main screens on the Pi's own GPU drivers, with no GPU
	$(AS_ROOT) deploy/tools/gpu/run.sh

deploy-check: deb ## Check the package's scripts and systemd units
	deploy/check.sh
